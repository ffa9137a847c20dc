/* Who could win after each move of a game. Endings are small and openings symmetrical, so the hard
 * positions lie between, and one of them says little about its neighbours. */
#include "games/sprouts/solver/solver.h"

/* A sweep ends after so many unknown positions in a row. A gap that the two sweeps have both been
 * through is searched once more, from where it stopped. */
enum { MOST_FAILURES = 2, WIDEST_GAP = 2 * MOST_FAILURES };

typedef struct {
    Solver *solver;
    const Game *game;
    const AnalysisQuestion *question;
    Player *winners; /* by the number of moves made */
    int tried;
} Inquest;

/* A move that wins proves that its player was winning, and a lost position has only losing moves.
 */
static Player inferred_winner(const Inquest *inquest, int moves) {
    const Player mover = player_of_turn(moves);
    const bool move_won = moves < inquest->game->move_count && inquest->winners[moves + 1] == mover;
    return move_won || (moves > 0 && inquest->winners[moves - 1] == mover) ? mover : NOBODY;
}

static bool judge(Inquest *inquest, int moves) {
    Player *winner = &inquest->winners[moves];
    if (*winner == NOBODY) {
        *winner = inferred_winner(inquest, moves);
    }
    if (*winner == NOBODY) {
        g_autoptr(Game) position = game_after(inquest->game, moves);
        *winner = solver_winner(inquest->solver, position);
    }
    return *winner != NOBODY;
}

/* Goes from one position towards another, and returns the first that it did not try. */
static int sweep(Inquest *inquest, int from, int end, int step) {
    int moves = from;
    for (int failures = 0; moves != end && failures < MOST_FAILURES; moves += step) {
        failures = judge(inquest, moves) ? 0 : failures + 1;
        analysis_report_progress(inquest->question, ++inquest->tried,
                                 inquest->game->move_count + 2);
    }
    return moves;
}

static void close_gaps(Inquest *inquest) {
    int unknown = 0;
    for (int moves = 0; moves <= inquest->game->move_count; moves++) {
        unknown += inquest->winners[moves] == NOBODY;
    }
    for (int moves = inquest->game->move_count; moves >= 0 && unknown <= WIDEST_GAP; moves--) {
        judge(inquest, moves);
    }
}

static MoveVerdict verdict_on(const Inquest *inquest, int index) {
    MoveVerdict verdict = {.winner_before = inquest->winners[index],
                           .winner_after = inquest->winners[index + 1]};
    const Player mover = player_of_turn(index);
    if (verdict.winner_before == mover && verdict.winner_after == player_other(mover)) {
        g_autoptr(Game) position = game_after(inquest->game, index);
        verdict.threw_win = solver_winning_move(inquest->solver, position, &verdict.better);
    }
    return verdict;
}

GArray *solver_analyse(Solver *solver, const Game *game, const AnalysisQuestion *question) {
    g_autofree Player *winners = g_new0(Player, (gsize)game->move_count + 1);
    Inquest inquest = {solver, game, question, winners, 0};
    const int untried = sweep(&inquest, game->move_count, -1, -1);
    sweep(&inquest, 0, untried + 1, 1);
    close_gaps(&inquest);
    GArray *verdicts = g_array_new(FALSE, FALSE, sizeof(MoveVerdict));
    for (int index = 0; index < game->move_count; index++) {
        const MoveVerdict verdict = verdict_on(&inquest, index);
        g_array_append_val(verdicts, verdict);
    }
    return verdicts;
}
