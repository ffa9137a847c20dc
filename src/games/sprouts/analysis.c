/* The solver's verdicts, as the analysis that every game gives. */
#include "games/sprouts/analysis.h"

#include "games/sprouts/notation.h"
#include "games/sprouts/solver/solver.h"

/* For each position: a second or two. */
enum { USUAL_WORK = 1000000 };

static Chances chances_of(Player winner) {
    return (Chances){winner == NOBODY ? FOOTING_NONE : FOOTING_PROOF, winner == PLAYER_FIRST};
}

static MoveReview review_of(const Game *game, int index, const MoveVerdict *verdict) {
    if (verdict->winner_before == NOBODY || verdict->winner_after == NOBODY) {
        return (MoveReview){0};
    }
    MoveReview review = {.footing = FOOTING_PROOF,
                         .cost = verdict->winner_before != verdict->winner_after};
    if (verdict->threw_win) {
        g_autoptr(Game) before = game_after(game, index);
        review.better = g_memdup2(&verdict->better, sizeof verdict->better);
        review.better_text = sprouts_move_text(before, &verdict->better);
    }
    return review;
}

void sprouts_analyse(const Record *record, const AnalysisQuestion *question, Analysis *analysis) {
    g_autoptr(Solver) solver =
        solver_new((SolverBudget){.work = (int64_t)USUAL_WORK * question->effort});
    g_autoptr(GArray) verdicts = solver_analyse(solver, record->game, question);
    analysis->kind = ANALYSIS_OF_WINS;
    for (int index = 0; index < analysis->move_count; index++) {
        const MoveVerdict *verdict = &g_array_index(verdicts, MoveVerdict, index);
        analysis->positions[index] = chances_of(verdict->winner_before);
        analysis->positions[index + 1] = chances_of(verdict->winner_after);
        analysis->moves[index] = review_of(record->game, index, verdict);
    }
}
