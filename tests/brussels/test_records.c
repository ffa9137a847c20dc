/* What each written and drawn move means, and why one is refused. */
#include "support/records.h"
#include "support/test.h"

#define TWO "Game: Brussels\nCrosses: 2\n"
#define THREE "Game: Brussels\nCrosses: 3\n"
#define DRAWN(crosses, moves) "{'game': 'brussels', 'crosses': " crosses ", 'moves': [" moves "]}"
#define PAIR(moves) DRAWN("[[20, 50], [80, 50]]", moves)
#define ACROSS "{'stroke': [[24, 50], [76, 50]]}"

TEST(written_moves_are_judged) {
    static const Verdict TABLE[] = {
        {TWO "1a(3)1c\n1b(4)3d[2]\n"},
        {"Game: Brussels Sprouts\n1. 1A (4) 2C\n2. 4b(5)4d [3]\n"},
        {TWO "1a(3)1c[2] 3b(4)2a"},
        {TWO "1a(3)1c[2] 3d(4)2a", PROBLEM_NO_SHARED_REGION, 2, "arms 3d and 2a"},
        {TWO "1a(3)1c 1b(4)3b", PROBLEM_NO_SHARED_REGION, 2},
        {TWO "1a(3)1c 1a(4)2a", PROBLEM_NO_LIVES, 2, "arm 1a already has the line of move 1"},
        {TWO "1a(3)2a 3a(4)2b", PROBLEM_NO_LIVES, 2},
        {TWO "1a(3)1a", PROBLEM_NO_LIVES, 1, "both ends"},
        {TWO "1a(3)1c undo 1a(3)1b"},
        {TWO "1a(4)1c", PROBLEM_WRONG_NUMBER, 1},
        {TWO "1a(3)3b", PROBLEM_UNKNOWN_SPOT, 1, "no cross 3"},
        {TWO "0a(3)1b", PROBLEM_UNKNOWN_SPOT, 1},
        {TWO "1a(3)1b[2-99999]", PROBLEM_UNKNOWN_SPOT, 1},
        {TWO "1e(3)1b", PROBLEM_SYNTAX, 1, "from a to d"},
        {TWO "2e(3)1b", PROBLEM_SYNTAX, 1, "from a to d"},
        {TWO "1(3)2", PROBLEM_SYNTAX, 1, "the arm's letter"},
        {TWO "1a(3)1b[2", PROBLEM_SYNTAX, 1},
        {THREE "1a(4)2a[3]", PROBLEM_BAD_ENCLOSURE, 1, "closes no region"},
        {THREE "1a(4)1c[1]", PROBLEM_BAD_ENCLOSURE, 1, "same piece"},
        {THREE "1a(4)1c[2] 1b(5)4d[2]", PROBLEM_BAD_ENCLOSURE, 2, "does not touch"},
        /* Cross 5 is shut inside its piece, and still names it. */
        {THREE "1a(4)1c[2,3] 1b(5)4d 2a(6)2c[5] 6b(7)1d"},
        {"Game: Brussels\nCrosses: 1\n1a(2)1c 1b(3)2d 1d(4)2b II", PROBLEM_WRONG_RESULT},
        {"Game: Brussels\nCrosses: 100\n"},
        {"Game: Brussels\nCrosses: 101\n", PROBLEM_LIMIT},
        {"Game: Brussels\n1a(102)1b", PROBLEM_LIMIT},
    };
    assert_verdicts(TABLE);
}

TEST(drawn_moves_are_judged) {
    static const Verdict TABLE[] = {
        {PAIR("{'stroke': [[28, 50], [76, 50]]}"), PROBLEM_OFF_SPOT, 1, "starts"},
        {PAIR("{'stroke': [[24, 50], [72, 50]]}"), PROBLEM_OFF_SPOT, 1, "ends"},
        {PAIR("{'stroke': [[24, 49], [30, 50], [24, 51]]}"), PROBLEM_NO_LIVES, 1},
        {PAIR("{'stroke': [[20, 50], [20, 50]]}"), PROBLEM_TOO_SHORT, 1},
        {PAIR(ACROSS ", {'stroke': [[24, 49], [50, 20], [80, 46]]}"), PROBLEM_NO_LIVES, 2, "1b"},
        {PAIR(ACROSS ", {'stroke': [[20, 46], [30, 30], [40, 70], [80, 70], [80, 54]]}"),
         PROBLEM_CROSSING, 2},
        {PAIR("{'stroke': [[24, 50], [60, 30], [40, 30], [76, 50]]}"), PROBLEM_SELF_CROSSING, 1},
        {PAIR("{'stroke': [[20, 46], [50, 0], [80, 46]]}"), PROBLEM_OFF_BOARD, 1},
        {PAIR("{'stroke': [[24, 50], [76, 50]], 'bar': [0, 50]}"), PROBLEM_TOO_CLOSE, 1},
        {PAIR("{'stroke': [[24, 50], [76, 50]], 'spot': [50, 50]}"), PROBLEM_SYNTAX, 1},
        {DRAWN("[[20, 50], [80, 50], [50, 53]]", ACROSS), PROBLEM_TOO_CLOSE, 1, "cross 3"},
        {DRAWN("[[20, 50], [22, 50]]", ""), PROBLEM_TOO_CLOSE},
        {DRAWN("[[0, 50]]", ""), PROBLEM_OFF_BOARD},
        {DRAWN("[[20, 50, 'up']]", ""), PROBLEM_SYNTAX},
        {"{'game': 'sprouts', 'spots': [[20, 50, 90]]}", PROBLEM_SYNTAX},
    };
    assert_verdicts(TABLE);
}

TEST(a_stroke_means_the_arms_that_it_leaves_by) {
    static const char *const TABLE[][2] = {
        {PAIR(ACROSS), "1b(3)2d"},
        /* From the centre, from beyond the tip, and after a knot on the cross. */
        {PAIR("{'stroke': [[20, 50], [20, 30], [80, 30], [81, 44]]}"), "1a(3)2a"},
        {PAIR("{'stroke': [[21, 49], [18, 51], [18, 49], [21, 52], [21, 70], [80, 70], [80, 53]]}"),
         "1c(3)2c"},
        {DRAWN("[[20, 50, 90], [80, 50, -90]]", ACROSS), "1a(3)2a"},
        {PAIR(ACROSS ", {'stroke': [[50, 46], [50, 30], [80, 30], [80, 46]]}"), "1b(3)2d 3b(4)2a"},
        {PAIR("{'stroke': [[20, 46], [20, 30], [50, 30], [50, 70], [20, 70], [20, 54]]}"),
         "1a(3)1c[2]"},
        {PAIR("{'stroke': [[20, 46], [20, 30], [90, 30], [90, 70], [20, 70], [20, 54]]}"),
         "1a(3)1c"},
        /* Cross 4 is in a corridor a tenth of a unit wide. Its arm there can be reached, and a line
         * on the far side of the corridor's wall can pass it. */
        {PAIR("{'stroke': [[24, 50], [76, 50]], 'bar': [25, 50]},"
              "{'stroke': [[20, 46], [20, 40], [30, 40], [30, 49.9], [70, 49.9], [70, 40],"
              "[80, 40], [80, 46]], 'bar': [60, 49.9]},"
              "{'stroke': [[20, 54], [20, 60], [55, 60], [55, 50.05], [70, 50.05], [70, 60],"
              "[80, 60], [80, 54]], 'bar': [30, 60]},"
              "{'stroke': [[60, 49.9], [60, 49.99], [29, 49.93], [25, 48]]}"),
         "1b(3)2d 1a(4)2a 1c(5)2c 4d(6)3b"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TABLE); i++) {
        g_autoptr(Record) record = replayed(TABLE[i][0]);
        assert_legal(record);
        g_auto(GStrv) texts = record_move_texts(record);
        g_autofree char *moves = g_strjoinv(" ", texts);
        assert_string_equal(moves, TABLE[i][1]);
        assert_true(drawing_verify(record->strokes, record->game->map, NULL));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(written_moves_are_judged),
        cmocka_unit_test(drawn_moves_are_judged),
        cmocka_unit_test(a_stroke_means_the_arms_that_it_leaves_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
