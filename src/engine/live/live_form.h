/* The inside of a live game: for each game's own forms of move, and for replay. */
#pragma once

#include "engine/drawing/tracing.h"
#include "engine/live/live.h"

/* How a game takes moves in one form. Each function puts any fault in the record's error and
 * refusal. */
typedef struct {
    /* Runs before there is a board. Optional in notation; a drawn form starts the tracing. */
    bool (*begin)(LiveGame *live, const Transcript *transcript);
    /* Plays one move on the record's game, or else adds it to `loose`. */
    bool (*play)(LiveGame *live, const Entry *entry);
    /* Optional, for a notation in which a later move can change what an earlier one meant: plays
     * all the loose moves, before an undo and at the end of a run. */
    bool (*settle)(LiveGame *live, bool is_final);
    size_t loose_bytes; /* of one such move */
    int search_budget;  /* what `search_left` starts at */
    /* Checks the result that was claimed against the record's. */
    bool (*check_claim)(LiveGame *live);
} LiveForm;

struct LiveForms {
    LiveForm notation, drawn;
};

struct LiveGame {
    const LiveForm *form;
    Record *record;         /* its strokes are the tracing's */
    Tracing *tracing;       /* NULL in notation */
    GArray *places;         /* of Place: one for each move not taken back */
    GArray *loose;          /* those moves as written; empty when the last was exact */
    Ending declared;        /* by a resignation or an end that stands */
    Player resigner;        /* when `declared` is a resignation */
    Claim claim;            /* a winner named among the moves */
    Claim header;           /* the Result header, during a replay */
    guint lasting_warnings; /* the first so many; the rest are found afresh after each action */
    int search_left;
};

/* Takes ownership of the record. */
LiveGame *live_of_record(Record *record, bool is_drawn);

/* The steps of live_apply, apart so that a replay can settle a whole run of moves at once: whether
 * an entry may come where it does, whatever is on the board; taking it; bringing the board up to
 * date; and deciding the result. */
bool live_check(const LiveGame *live, const Entry *entry, Problem *problem);
bool live_take(LiveGame *live, const Entry *entry);
bool live_settle(LiveGame *live);
bool live_conclude(LiveGame *live);

/* Lets go of the text in its places, which belongs to whoever gave the entries. */
void live_forget_texts(LiveGame *live);

/* Gives a problem its place in the record's file. Returns false. */
bool live_place(const LiveGame *live, Place place, Problem *problem);

/* Places the record's error, which has just been set, at the move after those on its board. Returns
 * false. */
bool live_fail(LiveGame *live, Place place);

static inline Place live_move_place(const LiveGame *live, int index) {
    return g_array_index(live->places, Place, index);
}

/* The winner that the players' words name, whatever the board says; or NOBODY. */
Player live_named_winner(const LiveGame *live);

/* A check_claim for a game that is won or lost by its last line. */
bool live_check_last_line(LiveGame *live);
