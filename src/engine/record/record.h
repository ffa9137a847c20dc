/* A recorded game after its replay: who played, what stands on the board and how it ended. */
#pragma once

#include "engine/drawing/drawing.h"
#include "engine/drawing/refusal.h"
#include "engine/game/game.h"

typedef enum {
    FORM_NOTATION,
    FORM_SHEET, /* nodes copied from a finished sheet: the order of the moves means nothing */
    FORM_DRAWN,
    FORM_UNORDERED, /* a finished sheet that gives no owners either; see unordered.h */
} RecordForm;

typedef enum {
    ENDING_NONE,    /* play could go on */
    ENDING_NO_MOVE, /* no legal move is left */
    ENDING_RESIGNED,
    ENDING_STOPPED,  /* and scored as it stands */
    ENDING_REPORTED, /* a result with no moves, so not checked; the board is empty */
} Ending;

typedef enum { REPORT_PLAYED, REPORT_FORFEIT, REPORT_BYE, REPORT_DOUBLE_FORFEIT } ReportKind;

/* What the players say of a game, besides who won. */
typedef struct {
    ReportKind kind;
    bool has_score;
    int score[2]; /* the first player's first */
} ResultReport;

typedef struct {
    char *key, *value;
} Note;

/* Owns its strings, which are printable text as the players wrote it. Any may be NULL. */
typedef struct {
    char *first, *second, *date, *event;
    GArray *notes; /* of Note */
} Headers;

Headers headers_new(void);
void headers_copy(Headers *to, const Headers *from);
void headers_clear(Headers *headers);

/* Owns everything it points to. */
typedef struct {
    char *file;
    int index; /* of the game in its file, from 1 */
    RecordForm form;
    bool starts_unknown; /* FORM_UNORDERED: its first vertices may not be those that play began with
                          */
    Headers headers;
    /* The moves that stand, up to the last legal one. NULL when the record is too broken to set up
     * a board. */
    Game *game;
    bool kind_known; /* `kind` can be known even when `game` is NULL */
    GameKind kind;
    GStrv written;    /* each standing move as the players gave it, if that may be loose; or NULL */
    Drawing *strokes; /* a drawn record's lines, wobbles and all; see record_own_drawing */
    Ending ending;
    Player winner;       /* NOBODY for a draw, and while the ending is ENDING_NONE */
    ResultReport report; /* for ENDING_REPORTED */
    Problem error;       /* PROBLEM_NONE when the record is legal */
    Refusal refusal;     /* for an error in a move */
    GArray *warnings;    /* of Problem */
} Record;

/* With no game yet. */
Record *record_new(void);

/* Adds copies of some warnings, an array of Problem. */
void record_add_warnings(Record *record, const GArray *warnings);

/* A record of a game played here. Takes ownership of `game`; the names may be NULL. */
Record *record_of_game(Game *game, const char *first, const char *second);

/* Of a legal record. */
Record *record_copy(const Record *record);
void record_free(Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)

static inline bool record_is_legal(const Record *record) {
    return record->error.code == PROBLEM_NONE;
}

/* Every move was legal, though a claimed result may be wrong: pictures and sheets are still made.
 */
static inline bool record_is_whole(const Record *record) {
    return record->game && (record_is_legal(record) || record->error.code == PROBLEM_WRONG_RESULT);
}

/* It says who drew each line. */
static inline bool record_has_owners(const Record *record) {
    return record->form != FORM_UNORDERED;
}

static inline bool record_has_history(const Record *record) {
    return record->form != FORM_SHEET && record_has_owners(record);
}

/* The rest need record->game. */

/* It has neither a move nor a result, and counts for nobody. */
static inline bool record_is_unplayed(const Record *record) {
    return record->ending == ENDING_NONE && record->game->move_count == 0;
}

/* Nobody sat on this side. */
static inline bool record_is_bye(const Record *record, Player player) {
    return record->ending == ENDING_REPORTED && record->report.kind == REPORT_BYE &&
           record->winner != player;
}

/* On the board, or as reported. */
int record_score(const Record *record, Player player);

/* The player's name, or "First player" or "Second player". */
const char *record_player_name(const Record *record, Player player);

/* "Zoë won 13–12", "Drawn 9–9", "Ben won by resignation", "Unfinished after 6 moves". The caller
 * frees it. */
char *record_result_text(const Record *record);

/* The event as a page shows it, without self-play's note of how to play the game again; or NULL if
 * there is none. The caller frees it. */
char *record_event_text(const Record *record);

/* The value for a Result header, "13-12" or "II"; NULL while play could go on. The caller frees it.
 */
char *record_result_header(const Record *record);

/* Each standing move in notation, such as "A D /2" or "1(5)2[3]". Free with g_strfreev. */
GStrv record_move_texts(const Record *record);

/* The same, but never as loosely as the players wrote it: these read back with no guessing. */
GStrv record_exact_move_texts(const Record *record);

/* The players' own lines, with any wobble at a spot straightened so that nothing crosses. NULL for
 * a record with no coordinates, or when the wobbles cannot be straightened. The caller frees it. */
Drawing *record_own_drawing(const Record *record);
