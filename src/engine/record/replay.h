/* A transcript on its way through the engine. What differs by game and form is in a ReplayForm. */
#pragma once

#include "engine/drawing/tracing.h"
#include "engine/record/transcript.h"

typedef struct {
    const Transcript *transcript;
    Record *record;
    GPtrArray *standing; /* of Entry: the moves not taken back */
    const Entry *ending; /* a resignation or an end that stands, or NULL */
    const Entry *claim;  /* likewise a I or II */
    Tracing *tracing;    /* drawn records */
    int positions_left;  /* Sprouts notation: for the search among readings */
} Replay;

/* Each puts any fault in the record's error and refusal. */
typedef struct {
    bool (*begin)(Replay *replay);
    /* Plays one move on the record's game. NULL when a later move can change what an earlier one
     * meant; `settle` then plays all the standing moves, before an undo and at the end. */
    bool (*play)(Replay *replay, const Entry *entry);
    bool (*settle)(Replay *replay, bool is_final);
    bool (*check_claim)(Replay *replay);
} ReplayForm;

/* Each by Transcript.is_drawn. */
extern const ReplayForm LACUNA_REPLAYS[2];
extern const ReplayForm SPROUTS_REPLAYS[2];

/* Places the record's error, which has just been set, at the move after those on its board. Returns
 * false. */
bool replay_fail(Replay *replay, Place place);

/* The winner that the record's words name, whatever the board says; or NOBODY. */
Player replay_named_winner(const Replay *replay);
