/* A winning move, written at the end of its record, must read back as a winning move. */
#include "engine/record/reader.h"
#include "engine/record/writer.h"
#include "games/sprouts/notation.h"
#include "games/sprouts/solver/solver.h"
#include "support/sprouts_positions.h"
#include "support/test.h"

static void check_move(Solver *solver, const Record *record, const SproutsMove *move) {
    g_autofree char *so_far = record_to_notation(record);
    g_autofree char *written = sprouts_move_text(record->game, move);
    g_autofree char *text = g_strconcat(so_far, written, "\n", NULL);
    g_autoptr(Record) read = record_from_text("longer", text, NULL);
    if (!record_is_legal(read) || read->warnings->len > 0) {
        fail_msg("not read cleanly:\n%s", text);
    }
    g_autoptr(Game) meant = game_copy(record->game);
    assert_true(sprouts_play(meant, move, NULL));
    g_autofree char *meant_key = solver_position_key(meant);
    g_autofree char *read_key = solver_position_key(read->game);
    if (!g_str_equal(read_key, meant_key)) {
        fail_msg("read as %s, not %s:\n%s", read_key, meant_key, text);
    }
    assert_int_equal(solver_winner(solver, read->game), game_to_move(record->game));
}

TEST(written_winning_moves_lead_where_they_were_meant_to) {
    int checked = 0;
    for (int misere = 0; misere <= 1; misere++) {
        g_autoptr(Solver) solver = solver_new((SolverBudget){0});
        for (int seed = 0; seed < 60; seed++) {
            Random random = random_new((uint64_t)seed, (uint64_t)misere);
            const int spots = 2 + seed % 4;
            const int lives = spots + 1 + random_below(&random, 2 * spots);
            g_autoptr(Record) record =
                record_of_game(sprouts_random_position(spots, misere, lives, &random), NULL, NULL);
            g_auto(Solution) solution = solver_solve(solver, record->game);
            for (guint i = 0; i < solution.winning_moves->len; i++, checked++) {
                check_move(solver, record, &g_array_index(solution.winning_moves, SproutsMove, i));
            }
        }
    }
    assert_true(checked > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(written_winning_moves_lead_where_they_were_meant_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
