/* What one game's boards and blank scoresheets show and say, and what the games share of that. */
#pragma once

#include "print/sheets/form.h"

/* The part of a board that is played on, with the players' names. */
typedef struct {
    /* The length of a panel that it would like, given its breadth. */
    double (*length)(double length_mm, double breadth_mm);
    void (*draw)(const Form *form, const RuleSet *rules, const SheetNames *names, Rect area);
    /* The least side at which the starting vertices are not too close. */
    double (*crowded_mm)(const RuleSet *rules);
} PlayArea;

/* The paragraphs beside a board. */
typedef enum {
    WORDS_TURN, /* these three remind players of the rules */
    WORDS_LINES,
    WORDS_END,
    WORDS_TRACK_TITLE, /* these two are asked for only when the track has boxes */
    WORDS_TRACK,       /* all about it, for the back or the track's own page; may be NULL */
    WORDS_ADVICE,      /* one more thing that is worth its place on the playing side */
    WORDS_AFTERWARDS,  /* how to get a score and a picture */
    WORDS_BRIEF,       /* the heart of those two, for a small board; may be NULL */
    WORDS_TYPING       /* the same from the command line, for the back */
} BoardWords;

/* Read from left to right, a filled row of a scoresheet is the move's notation. */
typedef struct {
    const char *heading;
    double share; /* of the width that the turn's number leaves; 0 for that number's own column */
    const char *left, *right; /* printed at the cell's ends */
    bool numbers_vertex; /* `left` is followed by the number of the vertex that the move makes */
} TurnColumn;

enum { MOST_TURN_COLUMNS = 6 };

/* A worked picture of the scoresheet's hardest column. */
typedef struct {
    const char *record; /* its last move is the one explained */
    const char *opening, *explanation;
    const char *before_caption;
    const char *endings; /* how to type a game that stops early */
    /* Optional: the FaceIds of the regions that the last move had to choose between. */
    GArray *(*choices)(const Game *game, const Game *before);
} WorkedMove;

/* The caller frees all that these return. */
struct BlankSheets {
    const PlayArea *area;
    GArray *(*track)(const RuleSet *rules, bool mono); /* of TrackBox; may be empty */
    Prose *(*words)(const RuleSet *rules, BoardWords which);
    char *(*rules_line)(const RuleSet *rules);  /* "standard rules · 24 anchors · 20 tokens" */
    char *(*own_headers)(const RuleSet *rules); /* a record's lines after Rules, each after a \n */
    TurnColumn columns[MOST_TURN_COLUMNS + 1];
    int (*most_turns)(const RuleSet *rules);   /* 0 when there is no limit */
    int (*longest_move)(const RuleSet *rules); /* optional: the most vertices that one names */
    const char *result_hint;
    WorkedMove worked;
};

static inline const BlankSheets *blank_sheets(const RuleSet *rules) {
    return game_look(rules->kind)->blank;
}

/* The lines that a record of this game starts with, such as "Rules: quick". */
GStrv blank_headers(const RuleSet *rules);

/* The same as a list in a sentence, marked for form_prose. The caller frees both. */
char *blank_quoted_headers(const RuleSet *rules);

/* For games of lines on an open board: a bare field; a box for each move, shaded from the first at
 * which the game can end; and WORDS_TYPING. */
extern const PlayArea OPEN_FIELD;
GArray *blank_move_track(const RuleSet *rules, int fewest, int most, bool mono);
Prose *blank_typing(const RuleSet *rules);

/* WORDS_AFTERWARDS for a game that can be read from a photo. */
Prose *blank_photo_words(void);

/* What goes on a board's other side: all its notes, as large as fit. NULL when they do not. */
Scene *board_back(const RuleSet *rules, double width_mm, double height_mm, bool mono);

/* How many of a scoresheet's rows an area holds at the least height that can be written in. */
int turns_capacity(const RuleSet *rules, Rect area, double scale);

/* Draws `count` rows from the turn with index `first`, in as few blocks side by side as leaves them
 * comfortable. Returns the height used. */
double turns_draw(const Form *form, const RuleSet *rules, Rect area, int first, int count);

/* A scoresheet's notes, in its type and ink: a worked picture of the hardest column, and how to
 * type it in. Each is as tall as it needs. The caller unrefs it. */
Scene *worked_picture(const Form *sheet, const RuleSet *rules, double width_mm, double figure_mm);
Scene *worked_typing(const Form *sheet, const RuleSet *rules, double width_mm);
