/* A game in play, and the only way that one advances: replay, self-play and lessons all use it.
 *
 * A refused action leaves the game as it was. After any action the record is what a replay of the
 * accepted ones would give, so in a notation that may be loose a new move can change how an earlier
 * one is read. */
#pragma once

#include "engine/record/transcript.h"

typedef struct LiveGame LiveGame;

/* In notation: from the empty board, and from a copy of a position. */
LiveGame *live_new(const RuleSet *rules);
LiveGame *live_resume(const Game *game);

/* Drawn. `start` has rules->spots points, or is NULL where the rules fix the board. NULL when the
 * points are refused. */
LiveGame *live_new_drawn(const RuleSet *rules, const Point *start, Problem *problem);

/* Goes on from where a transcript stops, in its form, a finished sheet's included, and keeps no
 * hold on it. NULL when it is not legal. */
LiveGame *live_open(const Transcript *transcript, Problem *problem);

void live_free(LiveGame *live);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiveGame, live_free)

/* Each frees the live game, and gives the caller what is left of it. */
Record *live_take_record(LiveGame *live);
Game *live_take_game(LiveGame *live);

/* Any action, with a move in the game's own form. The entry stays the caller's. `refusal` may be
 * NULL. */
bool live_apply(LiveGame *live, const Entry *entry, Refusal *refusal, Problem *problem);

/* An exact move, as Referee.play takes it, in a game in notation. It fixes how the moves before it
 * are read, and is much cheaper than a written one. */
bool live_play(LiveGame *live, const void *move, Problem *problem);

/* The position after an exact move, or NULL when that is refused. The caller frees it. */
Game *live_game_after(const Game *game, const void *move);

static inline bool live_draw(LiveGame *live, const void *drawn, Refusal *refusal,
                             Problem *problem) {
    return live_apply(live, &(Entry){.kind = ENTRY_MOVE, .move = (void *)drawn}, refusal, problem);
}

/* Taking back a move also takes back whatever ended the game after it. */
static inline bool live_undo(LiveGame *live, int count, Problem *problem) {
    return live_apply(live, &(Entry){.kind = ENTRY_UNDO, .undo_count = count}, NULL, problem);
}

/* The player to move gives up. */
static inline bool live_resign(LiveGame *live, Problem *problem) {
    return live_apply(live, &(Entry){.kind = ENTRY_RESIGN}, NULL, problem);
}

/* Stops a scored game as it stands. */
static inline bool live_end(LiveGame *live, Problem *problem) {
    return live_apply(live, &(Entry){.kind = ENTRY_END}, NULL, problem);
}

/* The state costs nothing to ask for. Its pointers last until the next action, even a refused one.
 */
const Record *live_record(const LiveGame *live);

static inline const Game *live_game(const LiveGame *live) {
    return live_record(live)->game;
}

/* NULL in notation. */
static inline const Drawing *live_drawing(const LiveGame *live) {
    return live_record(live)->strokes;
}

/* NOBODY once the game has ended. */
static inline Player live_to_move(const LiveGame *live) {
    return live_record(live)->ending == ENDING_NONE ? game_to_move(live_game(live)) : NOBODY;
}
