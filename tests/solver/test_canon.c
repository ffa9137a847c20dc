/* A position's key must not depend on how the position is written down. */
#include "games/sprouts/solver/canon.h"
#include "games/sprouts/solver/solver.h"
#include "support/sprouts_positions.h"
#include "support/test.h"

typedef struct {
    Draft draft;
    Corner corners[3 * MAX_MARKS];
    Position position, land;
    Canon canon;
} Desk;

static int *shuffled(MarkSpan span, Random *random) {
    int *order = g_new0(int, (gsize)span_length(span) + 1);
    for (int i = 0; i < span_length(span); i++) {
        order[i] = span.first + i;
    }
    random_shuffle(random, order, span_length(span));
    return order;
}

static void rewrite_region(Desk *desk, int region, Random *random) {
    const Position *position = &desk->position;
    Way way = (Way)random_below(random, WAY_COUNT);
    g_autofree int *boundaries = shuffled(position->regions[region], random);
    for (int i = 0; i < span_length(position->regions[region]); i++) {
        MarkSpan ring = position->boundaries[boundaries[i]];
        int mark = ring.first + random_below(random, span_length(ring));
        for (int left = span_length(ring); left > 0; left--, mark = span_step(ring, mark, way)) {
            int spot = MAX(mark, position->marks[mark].twin);
            desk->draft.lives[spot] = position->marks[mark].lives;
            draft_add(&desk->draft, spot);
        }
        draft_add(&desk->draft, END_BOUNDARY);
    }
    draft_add(&desk->draft, END_REGION);
}

/* The same position in another order, with regions mirrored at random. */
static void rewrite(Desk *desk, Random *random) {
    desk->draft.length = 0;
    g_autofree int *regions = shuffled((MarkSpan){0, desk->position.region_count}, random);
    for (int i = 0; i < desk->position.region_count; i++) {
        rewrite_region(desk, regions[i], random);
    }
    position_simplify(&desk->position, &desk->draft);
}

/* The same for any order of the lands. */
static guint digest_lands(Desk *desk) {
    guint digest = 0;
    int marks = 0;
    canon_begin(&desk->canon, &desk->position, CANON_THOROUGH);
    while (canon_next_land(&desk->canon)) {
        land_unpack(&desk->land, desk->canon.key.bytes, desk->canon.key.size);
        g_autofree char *text = land_text(&desk->land);
        digest += (guint)hash_mix(g_str_hash(text));
        marks += desk->land.mark_count;
    }
    assert_int_equal(marks, desk->position.mark_count);
    return digest;
}

static void assert_key_is_steady(const Game *game, Random *random) {
    g_autofree Desk *desk = g_new(Desk, 1);
    draft_game(&desk->draft, game, desk->corners);
    position_simplify(&desk->position, &desk->draft);
    guint digest = digest_lands(desk);
    for (int i = 0; i < 4; i++) {
        rewrite(desk, random);
        if (digest_lands(desk) != digest) {
            g_autofree char *key = solver_position_key(game);
            fail_msg("%s has more than one key", key);
        }
    }
}

TEST(keys_ignore_order_and_mirroring) {
    for (int seed = 0; seed < 1500; seed++) {
        Random random = random_new((uint64_t)seed, 0);
        int spots = 2 + seed % 11;
        int lives = spots + random_below(&random, 2 * spots);
        g_autoptr(Game) game = sprouts_random_position(spots, false, lives, &random);
        assert_key_is_steady(game, &random);
    }
}

TEST(keys_hold_the_largest_positions) {
    Random random = random_new(1, 0);
    g_autoptr(Game) game = sprouts_random_position(MAX_START_SPOTS, false, 600, &random);
    assert_key_is_steady(game, &random);
}

TEST(a_key_reads_as_regions_boundaries_and_spots) {
    g_autoptr(Game) game = sprouts_start(2, false);
    g_autofree char *start = solver_position_key(game);
    assert_string_equal(start, "0.0");
    g_autoptr(GArray) moves = solver_distinct_moves(game, 10);
    assert_int_equal(moves->len, 2); /* the line between them, and a loop */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_ignore_order_and_mirroring),
        cmocka_unit_test(keys_hold_the_largest_positions),
        cmocka_unit_test(a_key_reads_as_regions_boundaries_and_spots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
