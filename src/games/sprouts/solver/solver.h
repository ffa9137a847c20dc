/* Who wins a Sprouts position with best play, and by which moves. The game's own rules say whether
 * play is normal or misère.
 *
 * Every answer is proved. When the budget runs out first, the answer is "unknown". */
#pragma once

#include "engine/play/analysis.h"
#include "engine/play/meter.h"
#include "games/sprouts/sprouts.h"

/* Remembers what it has proved, so keep one for a run of related questions. For one thread. */
typedef struct Solver Solver;

/* Each call below gets the whole budget afresh. */
Solver *solver_new(SolverBudget budget);
void solver_free(Solver *solver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solver, solver_free)

/* NOBODY when unknown. */
Player solver_winner(Solver *solver, const Game *game);

/* One winning move. False when there is none, or none was found within the budget. */
bool solver_winning_move(Solver *solver, const Game *game, SproutsMove *move);

enum { NIMBER_UNKNOWN = -1 };

/* A part of a position that no line can ever join to the rest, and so is a game by itself. */
typedef struct {
    VertexSet spots; /* those that can still be played */
    int nimber;      /* or NIMBER_UNKNOWN */
} SolvedPart;

/* As much as was proved within the budget. Declare one as `g_auto(Solution)`. */
typedef struct {
    Player winner;         /* NOBODY when unknown */
    int nimber;            /* NIMBER_UNKNOWN when unknown, and always in misère play */
    GArray *winning_moves; /* of SproutsMove: one for each distinct position they lead to */
    int distinct_moves;    /* how many of solver_distinct_moves were judged to find them, or 0 */
    bool all_moves_found;  /* no winning move is missing */
    GArray *parts;         /* of SolvedPart, by their lowest spots; NULL in misère play */
    GArray *line;          /* of SproutsMove: best play to the end; NULL when unknown */
    bool complete;         /* and nothing else is unknown */
} Solution;

/* Without `with_moves` there is no nimber, and `winning_moves` and `parts` are NULL. */
Solution solver_explain(Solver *solver, const Game *game, bool with_moves, bool with_line);

static inline Solution solver_solve(Solver *solver, const Game *game) {
    return solver_explain(solver, game, true, false);
}

void solution_clear(Solution *solution);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Solution, solution_clear)

typedef struct {
    Player winner_before, winner_after; /* with best play; NOBODY when unknown */
    /* The mover could have won and now cannot, and `better` is a winning move that was found, to be
     * played on game_after(game, index). */
    bool threw_win;
    SproutsMove better;
} MoveVerdict;

/* One MoveVerdict for each move made. Each position gets the budget, but only a few may use it in
 * vain, which leaves the middle of a large game unknown. The question only hears of progress. The
 * caller unrefs the array. */
GArray *solver_analyse(Solver *solver, const Game *game, const AnalysisQuestion *question);

/* One SproutsMove for each distinct position that a move leads to, in the sense of
 * solver_position_key. NULL when that means trying more than `most` moves; of moves that differ
 * only by a swap of like boundaries, one is tried. The caller unrefs the array. */
GArray *solver_distinct_moves(const Game *game, int most);

/* A text that is the same for positions that differ only in ways that cannot affect play: the
 * spots' numbers, mirror images, which region is outside, dead spots and dead regions. Equal keys
 * always mean equal play. The rules and the turn are no part of it. The caller frees it. */
char *solver_position_key(const Game *game);

/* How many different game trees there are among this position and all that can follow it, or -1
 * when unknown. */
int solver_count_game_trees(Solver *solver, const Game *game);
