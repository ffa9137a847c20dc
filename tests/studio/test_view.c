/* The view of every position of every game agrees with the engine. */
#include "support/test.h"

#include "base/assets.h"
#include "engine/layout/layout.h"
#include "engine/record/json_values.h"
#include "engine/record/reader.h"
#include "print/screen.h"
#include "studio/compact.h"
#include "studio/view.h"

static int number(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

static Record *sample_of(GameKind kind) {
    g_autofree char *path = g_strdup_printf("rules/screen/%s.json", game_kind_name(kind));
    assert_non_null(asset_text(path));
    g_autoptr(json_t) texts = json_loads(asset_text(path), 0, NULL);
    Record *record =
        record_from_text(path, json_string_value(json_object_get(texts, "sample")), NULL);
    assert_true(record_is_legal(record));
    assert_int_equal(record->kind, kind);
    record->strokes = layout_game(record->game, NULL);
    return record;
}

static const json_t *dart_start(const json_t *view, int dart) {
    const json_t *points =
        json_object_get(json_array_get(json_object_get(view, "lines"), dart / 2), "points");
    return json_array_get(points, dart % 2 ? json_array_size(points) - 1 : 0);
}

static void assert_ring_closes(const json_t *view, const json_t *ring) {
    for (size_t i = 0, count = json_array_size(ring); i < count; i++) {
        int dart = (int)json_integer_value(json_array_get(ring, i));
        int next = (int)json_integer_value(json_array_get(ring, (i + 1) % count));
        assert_true(json_equal(dart_start(view, dart ^ 1), dart_start(view, next)));
    }
}

static void assert_regions(const json_t *view, const Game *game) {
    const json_t *regions = json_object_get(view, "regions");
    int owned[3] = {0};
    assert_int_equal(json_array_size(regions), game_region_count(game));
    for (size_t i = 0; i < json_array_size(regions); i++) {
        const json_t *region = json_array_get(regions, i);
        const json_t *rings = json_object_get(region, "rings");
        for (size_t ring = 0; ring < json_array_size(rings); ring++) {
            assert_ring_closes(view, json_array_get(rings, ring));
        }
        owned[number(region, "owner")]++;
        bool clear = game_kind_is_scored(game->rules.kind)
                         ? !number(region, "owner")
                         : json_is_true(json_object_get(region, "outside"));
        assert_int_equal(json_array_size(json_object_get(region, "glass")), clear ? 0 : 5);
    }
    assert_int_equal(owned[PLAYER_FIRST], game_score(game, PLAYER_FIRST));
    assert_int_equal(owned[PLAYER_SECOND], game_score(game, PLAYER_SECOND));
}

/* A life shows as a pip or as a free arm. */
static void assert_lives(const json_t *view, const Game *game) {
    const json_t *vertices = json_object_get(view, "vertices");
    int lives = 0;
    for (size_t i = 0; i < json_array_size(vertices); i++) {
        const json_t *vertex = json_array_get(vertices, i);
        lives += number(vertex, "lives") + (json_object_get(vertex, "hub") != NULL);
    }
    assert_int_equal(lives, game_lives(game));
}

TEST(every_position_has_its_regions_scores_and_lives) {
    const Theme theme = view_theme();
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        assert_non_null(game_look(kind)->screen);
        g_autoptr(Record) record = sample_of(kind);
        assert_true(game_is_over(record->game));
        for (int moves = 0; moves <= record->game->move_count; moves++) {
            g_autoptr(json_t) view = view_of(record, moves, &theme);
            g_autoptr(Game) game = game_after(record->game, moves);
            assert_int_equal(number(json_object_get(view, "counters"), "moves"), moves);
            assert_regions(view, game);
            assert_lives(view, game);
        }
    }
}

TEST(a_refusal_gives_the_line_and_where_it_crosses) {
    g_autoptr(Record) record = record_from_text(
        "crossed",
        "{\"game\": \"sprouts\", \"spots\": [[20, 40], [80, 40], [50, 10], [50, 90]], \"moves\": ["
        "{\"stroke\": [[50, 10], [50, 90]]}, {\"stroke\": [[20, 40], [80, 40]]}]}",
        NULL);
    g_autoptr(json_t) place = view_place(&record->refusal);
    g_autoptr(json_t) expected = json_loads("{\"point\": [50, 40], \"vertices\": [], \"regions\": "
                                            "[], \"lines\": [[[20, 40], [80, 40]]]}",
                                            0, NULL);
    assert_true(json_equal(place, expected));
}

TEST(compact_json_is_what_jansson_writes) {
    g_autoptr(json_t) value = json_loads(
        "{\"a\\\"b\": [0, -1, 10, -9223372036854775808, 50.0, -0.001, 12.34, 99.999, 1e-7, 1e300,"
        " 0.30000000000000004, true, false, null, [], {}], \"\": \"Zoë \\\\ \\n\\u001f </b>\", "
        "\"c\": \"\"}",
        0, NULL);
    g_autofree char *ours = compact_json(value);
    g_autofree char *theirs = json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(15));
    assert_string_equal(ours, theirs);
    g_autoptr(GString) direct = g_string_new(NULL);
    compact_add(direct, "{'a':[%d,%b,%s,%S,],'b':[],}", -3, true, NULL, g_strdup("'\",]"));
    assert_string_equal(direct->str, "{\"a\":[-3,true,null,\"'\\\",]\"],\"b\":[]}");
    for (Coord x = -70000; x < 7000000; x += 9973) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(json_t) point = json_point((Point){x, -x / 3});
        g_autofree char *expected = json_dumps(point, JSON_COMPACT | JSON_REAL_PRECISION(15));
        compact_add(text, "%p", (Point){x, -x / 3});
        assert_string_equal(text->str, expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(compact_json_is_what_jansson_writes),
        cmocka_unit_test(every_position_has_its_regions_scores_and_lives),
        cmocka_unit_test(a_refusal_gives_the_line_and_where_it_crosses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
