#include "support/test.h"

#include "engine/play/play.h"
#include "engine/record/writer.h"
#include "games/sprouts/notation.h"
#include "support/records.h"

#include <string.h>

/* Counted afresh by flooding, so that Euler's formula tests the map and not its own tally. */
static int count_pieces(const PlanarMap *map) {
    int piece[PLANAR_MAX_VERTICES];
    int count = map->vertex_count;
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        piece[vertex] = vertex;
    }
    for (EdgeId edge = 0; edge < map->edge_count; edge++) {
        const int kept = piece[planar_origin(map, edge_dart(edge))];
        const int lost = piece[planar_target(map, edge_dart(edge))];
        count -= kept != lost;
        for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
            piece[vertex] = piece[vertex] == lost ? kept : piece[vertex];
        }
    }
    return count;
}

static void assert_counts(const Game *game) {
    const PlanarMap *map = game->map;
    const int pieces = count_pieces(map);
    assert_int_equal(map->vertex_count, game->rules.spots + game->move_count);
    assert_int_equal(map->edge_count, 2 * game->move_count);
    assert_int_equal(map->vertex_count - map->edge_count + map->face_count, 1 + pieces);
    assert_int_equal(map->piece_count, pieces);
    assert_int_equal(sprouts_lives(game), 3 * game->rules.spots - game->move_count);
    int boundary_count = 0;
    for (FaceId face = 0; face < map->face_count; face++) {
        Corner boundaries[MAX_START_SPOTS];
        boundary_count += planar_boundaries(map, face, boundaries);
    }
    assert_int_equal(boundary_count, map->face_count + pieces - 1);
}

static void assert_reads_back(const Game *game) {
    g_autoptr(Record) record = record_of_game(game_copy(game), NULL, NULL);
    g_autofree char *text = record_to_notation(record);
    g_autoptr(Record) again = replayed(text);
    assert_legal(again);
    assert_int_equal(again->warnings->len, 0);
    assert_int_equal(planar_digest(again->game->map), planar_digest(game->map));
}

/* Any exact move at all, where a computer player keeps to those that are plainest to write. */
static bool play_any_move(Game *game, Random *random) {
    g_autoptr(GArray) lines = sprouts_open_lines(game);
    assert_int_equal(game_is_over(game), lines->len == 0);
    if (lines->len == 0) {
        return false;
    }
    SproutsMove move = g_array_index(lines, SproutsMove, random_below(random, (int)lines->len));
    move.left.bits[0] = random_bits(random);
    const uint64_t before = planar_digest(game->map);
    assert_true(sprouts_play(game, &move, NULL));
    const uint64_t after = planar_digest(game->map);
    const SproutsMove made = sprouts_last_move(game);
    game_undo(game);
    assert_int_equal(planar_digest(game->map), before);
    assert_true(sprouts_play(game, &made, NULL));
    assert_int_equal(planar_digest(game->map), after);
    return true;
}

TEST(every_position_counts_up_and_reads_back) {
    RuleSet rules = rules_named("normal");
    for (int seed = 0; seed < 2000; seed++) {
        Random random = random_new(seed, 0);
        rules.spots = seed % 100 == 0 ? 12 : 1 + seed % 5;
        g_autoptr(Game) game = sprouts_new(&rules);
        while (play_any_move(game, &random)) {
            assert_counts(game);
            assert_reads_back(game);
        }
        assert_in_range(game->move_count, 2 * rules.spots, 3 * rules.spots - 1);
    }
}

static int count_marks(const Game *game) {
    g_auto(GStrv) texts = sprouts_game_texts(game);
    g_autofree char *all = g_strjoinv(" ", texts);
    int marks = 0;
    for (const char *sign = all; *sign; sign++) {
        marks += strchr("abLR", *sign) != NULL;
    }
    return marks;
}

TEST(club_notation_is_enough_for_most_computer_games) {
    const RuleSet rules = rules_named("normal");
    int marked_games = 0;
    for (int seed = 0; seed < 200; seed++) {
        Random random = random_new(seed, 0);
        g_autoptr(Game) game = play_game(&rules, SKILL_RANDOM, SKILL_RANDOM, &random);
        assert_reads_back(game);
        marked_games += count_marks(game) > 0;
    }
    assert_in_range(marked_games, 0, 20);
}

TEST(the_largest_game_reads_back) {
    RuleSet rules = rules_named("misere");
    rules.spots = MAX_START_SPOTS;
    Random random = random_new(1, 0);
    g_autoptr(Game) game = play_game(&rules, SKILL_RANDOM, SKILL_RANDOM, &random);
    assert_counts(game);
    assert_reads_back(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_counts_up_and_reads_back),
        cmocka_unit_test(club_notation_is_enough_for_most_computer_games),
        cmocka_unit_test(the_largest_game_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
