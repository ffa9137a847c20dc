/* How a played game went: each side's chances in every position, and what each move cost. It is the
 * same for every game, on paper and on screen. Work is counted and not timed, so it repeats. */
#pragma once

#include "engine/record/record.h"

typedef enum { FOOTING_NONE, FOOTING_ESTIMATE, FOOTING_PROOF } Footing;

/* The first player's expected points with best play, from 0 to 1, with a draw as a half. */
typedef struct {
    Footing footing;
    double value;
} Chances;

typedef struct {
    Footing footing; /* of the two figures; with none they are 0 */
    double luck;     /* what the turn's draw added to the first player's chances */
    double cost;     /* the mover's chances with the best move, less those with this one */
    /* A costly move's replacement, as live_play takes it and in notation; NULL if none was found.
     */
    void *better;
    char *better_text;
} MoveReview;

typedef enum {
    ANALYSIS_OF_WINS,    /* every value is 0 or 1, and there is no luck */
    ANALYSIS_OF_CHANCES, /* tokens are drawn */
    ANALYSIS_IN_WORDS,   /* there is nothing to show move by move; the note says why */
} AnalysisKind;

/* Owns all but its headline. */
typedef struct {
    AnalysisKind kind;
    int move_count;
    Chances *positions; /* at the start, and after each move */
    MoveReview *moves;
    const char *headline; /* a few words to start the summary with */
    char *note;           /* sentences to end it with, or NULL */
} Analysis;

typedef struct {
    int effort; /* 1 or more times the usual work */
    /* Optional. Hears of each position as it is dealt with. */
    void (*progress)(void *context, int done, int total);
    void *context;
} AnalysisQuestion;

enum { MOST_EFFORT = 100 };

Analysis *analysis_new(const Record *record, const AnalysisQuestion *question);
void analysis_free(Analysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Analysis, analysis_free)

/* Worth pointing out. An estimate must be larger than a proved loss to count. */
bool review_is_costly(const MoveReview *review);

/* For a game's analyst. */
void analysis_report_progress(const AnalysisQuestion *question, int done, int total);

/* The rest put an analysis into words, which the caller frees. `names` is by Player. */

/* What follows the headline. */
char *analysis_summary(const Analysis *analysis, const Game *game, char *const *names);

/* A few words for under a move's picture; a `brief` one leaves out the better move. */
char *analysis_caption(const Analysis *analysis, const Game *game, char *const *names, int index,
                       bool brief);

/* Sentences on one move, which name the better one if there is one. */
char *analysis_remark(const Analysis *analysis, const Game *game, char *const *names, int index);
