/* The art command, judged from its files as outside tools draw them. */
#include "engine/layout/layout.h"
#include "engine/record/reader.h"
#include "games/lacuna/lacuna.h"
#include "press/scene/replay.h"
#include "print/glass/glass.h"
#include "print/glass/window.h"
#include "support/faces.h"
#include "support/printed.h"

#include <math.h>

/* Zoë holds three Lacunae and Ben two; the rest are nobody's. */
static const char LACUNA[] = "Game: Lacuna\nRules: quick\nFirst: Zoë\nSecond: Ben <b>&\n"
                             "Date: 2026-03-14\n1. A C E\n2. G I K\n3. A C /1\n4. E L\n";
static const char SPROUTS[] = "Game: Sprouts\nSpots: 3\n1(4)2 1(5)2[3] 3(6)3 4(7)5\n";

static Scratch *with_games(void) {
    Scratch *scratch = scratch_new();
    scratch_write(scratch, "lacuna.txt", LACUNA);
    scratch_write(scratch, "sprouts.txt", SPROUTS);
    return scratch;
}

enum { MOST_FACES = 32, PICTURE_MM = 100, PICTURE_DPI = 127 };

/* A place well inside each region, found from the exact drawing and not from the painter's grid. */
typedef struct {
    Record *record;
    Vec places_mm[MOST_FACES];
    int count;
} Probes;

static double distance_to_lines(const Drawing *drawing, Point point) {
    Coord least = INT64_MAX;
    for (int edge = 0; edge < drawing->edge_count; edge++) {
        LinePlace nearest = polyline_place_nearest(&drawing->edges[edge], point);
        least = MIN(least, point_distance_squared(point, nearest.point));
    }
    return sqrt((double)least);
}

static void note_window(void *context, const Op *op, Transform to_page) {
    if (op->kind == OP_GROUP && g_strcmp0(op->group.id, "window") == 0) {
        *(Transform *)context = to_page;
    }
}

static Probes find_probes(const char *text, const char *theme_name) {
    Probes probes = {.record = record_from_text("game.txt", text, NULL)};
    assert_true(record_is_legal(probes.record));
    g_autoptr(Drawing) drawing = layout_record(probes.record, NULL, NULL);
    Theme theme;
    assert_true(theme_load(theme_name, &theme, NULL));
    GlassOptions options = glass_options(&theme);
    options.width_mm = PICTURE_MM;
    probes.count = probes.record->game->map->face_count;
    Point deepest[MOST_FACES] = {{0}};
    double depths[MOST_FACES] = {0};
    for (int y = 2; y < BOARD_UNITS; y += 3) {
        for (int x = 2; x < BOARD_UNITS; x += 3) {
            Point point = point_from_units(x, y);
            double depth = fmin(distance_to_lines(drawing, point),
                                (48 - hypot(x - 50, y - 50)) * COORDS_PER_UNIT);
            FaceId face = depth > 0 ? drawing_face_at(drawing, probes.record->game->map, point) : 0;
            if (depth > depths[face]) {
                depths[face] = depth;
                deepest[face] = point;
            }
        }
    }
    g_autoptr(Scene) picture = glass_picture(probes.record, drawing, &options);
    g_autoptr(Window) window = window_new(probes.record, drawing, 0, &theme, 1);
    Transform to_page = TRANSFORM_NONE;
    scene_replay(picture, TRANSFORM_NONE, &(Visitor){.visit = note_window, .context = &to_page});
    for (FaceId face = 0; face < probes.count; face++) {
        probes.places_mm[face] =
            transform_point(to_page, frame_place(&window->frame, deepest[face]));
    }
    return probes;
}

static void probes_clear(Probes *probes) {
    record_free(probes->record);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Probes, probes_clear)

/* The mean of a small square, which a seed or one hatch line cannot sway. */
static Colour colour_near(const Pixels *pixels, Vec at_mm) {
    Colour mean = {0};
    int count = 0;
    for (int down = -8; down <= 8; down++) {
        for (int across = -8; across <= 8; across++) {
            Vec at = {at_mm.x + 0.2 * across, at_mm.y + 0.2 * down};
            mean = colour_mix(mean, pixels_colour_at(pixels, at), 1.0 / ++count);
        }
    }
    return mean;
}

static double glass_distance(const Glass *glass, Colour colour) {
    double least = INFINITY;
    for (int tone = 0; tone < 20; tone++) {
        least = fmin(least, tint_distance(colour, glass_colour(glass, tone / 19.0)));
    }
    return least;
}

/* Whose glass, at any of its tones, a colour is most like. */
static Player likest_owner(const Theme *theme, Colour colour) {
    const GlassSet *sets[] = {[NOBODY] = &theme->unowned,
                              [PLAYER_FIRST] = &theme->players[0].glass,
                              [PLAYER_SECOND] = &theme->players[1].glass};
    Player likest = NOBODY;
    double least = INFINITY;
    for (Player owner = NOBODY; owner <= PLAYER_SECOND; owner++) {
        for (int i = 0; i < sets[owner]->count; i++) {
            double distance = glass_distance(&sets[owner]->glasses[i], colour);
            if (distance < least) {
                least = distance;
                likest = owner;
            }
        }
    }
    return likest;
}

static Pixels *draw(Scratch *scratch, const char *arguments, const char *file) {
    assert_runs(scratch, "leadlight art %s --size %dmm --dpi %d -o %s", arguments, PICTURE_MM,
                PICTURE_DPI, file);
    return pixels_read(scratch, file, 1, PICTURE_DPI);
}

TEST(each_region_has_its_owners_colour_in_every_format) {
    static const char *const FILES[][2] = {
        {"lacuna.txt", "a.png"}, {"lacuna.txt", "a.svg"}, {"lacuna.txt", "a.pdf"}};
    g_autoptr(Scratch) scratch = with_games();
    g_auto(Probes) probes = find_probes(LACUNA, THEME_DEFAULT);
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autoptr(Pixels) pixels = draw(scratch, FILES[i][0], FILES[i][1]);
        int seen[3] = {0};
        for (FaceId face = 1; face < probes.count; face++) {
            Colour c = colour_near(pixels, probes.places_mm[face]);
            Player owner = c.blue > c.red + 0.1    ? PLAYER_SECOND
                           : c.red > c.green + 0.2 ? PLAYER_FIRST
                                                   : NOBODY;
            assert_int_equal(owner, lacuna_region_owner(probes.record->game, face));
            seen[owner]++;
        }
        assert_true(seen[NOBODY] > 0 && seen[PLAYER_FIRST] > 0 && seen[PLAYER_SECOND] > 0);
    }
    assert_sound_pdf(scratch, "a.pdf");
}

TEST(each_region_has_its_owners_glass_in_the_other_themes) {
    static const char *const NAMES[] = {"daylight", "delta", "nouveau", "beacon"};
    g_autoptr(Scratch) scratch = with_games();
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        Theme theme;
        assert_true(theme_load(NAMES[i], &theme, NULL));
        g_auto(Probes) probes = find_probes(LACUNA, NAMES[i]);
        g_autofree char *arguments = g_strdup_printf("lacuna.txt --theme %s", NAMES[i]);
        g_autoptr(Pixels) pixels = draw(scratch, arguments, "a.png");
        for (FaceId face = 1; face < probes.count; face++) {
            assert_int_equal(likest_owner(&theme, colour_near(pixels, probes.places_mm[face])),
                             lacuna_region_owner(probes.record->game, face));
        }
    }
}

TEST(colours_match_the_pens_and_black_ink_hatches_only_lacunae) {
    g_autoptr(Scratch) scratch = with_games();
    g_auto(Probes) probes = find_probes(LACUNA, THEME_DEFAULT);
    g_auto(Probes) plain = find_probes(LACUNA, "colouring");
    g_autoptr(Pixels) pens = draw(scratch, "lacuna.txt --colours 'green,#8020c0'", "a.png");
    g_autoptr(Pixels) mono = draw(scratch, "lacuna.txt --theme colouring --mono", "b.png");
    g_autoptr(Pixels) page = draw(scratch, "lacuna.txt --theme colouring", "c.png");
    assert_true(pixels_are_grey(mono) && pixels_are_grey(page));
    for (FaceId face = 1; face < probes.count; face++) {
        Player owner = lacuna_region_owner(probes.record->game, face);
        Colour c = colour_near(pens, probes.places_mm[face]);
        assert_int_equal(c.green > fmax(c.red, c.blue) + 0.05, owner == PLAYER_FIRST);
        assert_int_equal(c.green < fmin(c.red, c.blue) - 0.05, owner == PLAYER_SECOND);
        assert_int_equal(colour_near(mono, plain.places_mm[face]).red < 0.95, owner != NOBODY);
        assert_true(colour_near(page, plain.places_mm[face]).red > 0.99);
    }
}

/* Rubs out the patch of one primary colour that holds a pixel, and returns its area. */
static int rub_out(Pixels *pixels, int start, int channel) {
    const int strides[] = {-1, 1, -pixels->width, pixels->width};
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(int));
    int area = 0;
    g_array_append_val(waiting, start);
    for (guint i = 0; i < waiting->len; i++) {
        int at = g_array_index(waiting, int, i);
        if (pixels->rgba[4 * at + channel] > 128) {
            pixels->rgba[4 * at + channel] = 0;
            area++;
            for (int k = 0; k < 4; k++) {
                int next = at + strides[k];
                g_array_append_val(waiting, next);
            }
        }
    }
    return area;
}

/* Leaves out the crumbs at the sharp tips of panes. */
static int count_patches(Pixels *pixels, int channel) {
    int count = 0;
    for (int at = 0; at < pixels->width * pixels->height; at++) {
        count += pixels->rgba[4 * at + channel] > 128 && rub_out(pixels, at, channel) > 20;
    }
    return count;
}

TEST(counting_panes_gives_the_score) {
    enum { RED, GREEN, BLUE };
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight selfplay lacuna --seed 4 | tee game.txt");
    g_autoptr(Record) record = record_from_text("game.txt", scratch->out, NULL);
    assert_runs(scratch,
                "leadlight art game.txt --theme $SOURCE/tests/glass/fixtures/version-1.ini "
                "--no-caption --size 1000 -o a.png");
    g_autoptr(Pixels) pixels = pixels_read(scratch, "a.png", 1, 300);
    int first = count_patches(pixels, RED), second = count_patches(pixels, BLUE);
    assert_int_equal(first, lacuna_score(record->game, PLAYER_FIRST));
    assert_int_equal(second, lacuna_score(record->game, PLAYER_SECOND));
    assert_int_equal(first + second + count_patches(pixels, GREEN),
                     game_region_count(record->game));
}

static int count_in(Scratch *scratch, const char *pattern, const char *file) {
    scratch_run(scratch, "grep -o '%s' %s | wc -l", pattern, file);
    return (int)g_ascii_strtoll(scratch->out, NULL, 10);
}

TEST(svg_names_each_region_strand_and_spot) {
    g_autoptr(Scratch) scratch = with_games();
    g_autoptr(Record) record = record_from_text("game.txt", LACUNA, NULL);
    assert_runs(scratch,
                "leadlight art lacuna.txt -o a.svg && leadlight art sprouts.txt --move 2 -o b.svg");
    assert_int_equal(count_in(scratch, "class=\"region first\"", "a.svg"),
                     lacuna_score(record->game, PLAYER_FIRST));
    assert_int_equal(count_in(scratch, "class=\"region second\"", "a.svg"),
                     lacuna_score(record->game, PLAYER_SECOND));
    assert_int_equal(count_in(scratch, "id=\"region-", "a.svg"), game_region_count(record->game));
    assert_int_equal(count_in(scratch, "id=\"strand-", "a.svg"), 10);
    assert_int_equal(count_in(scratch, "id=\"spot-", "a.svg"), 16);
    assert_int_equal(count_in(scratch, "<title>Zoë’s Lacuna, closed by move 3<", "a.svg"), 2);
    assert_int_equal(count_in(scratch, "<title>Ben &lt;b&gt;&amp;’s strand to L, move 4<", "a.svg"),
                     1);
    assert_int_equal(count_in(scratch, "region:hover", "a.svg"), 1);
    assert_int_equal(count_in(scratch, "id=\"region-", "b.svg"), 2);
    assert_int_equal(count_in(scratch, "id=\"spot-", "b.svg"), 5);
}

TEST(a_standard_game_is_under_three_megabytes) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight selfplay lacuna --players random,random > game.txt");
    assert_runs(scratch, "for f in a.svg a.pdf; do leadlight art game.txt -o $f && "
                         "test $(wc -c < $f) -lt 3000000 || exit 1; done");
}

TEST(the_caption_is_text_and_long_names_stay_on_the_page) {
    g_autoptr(Scratch) scratch = with_games();
    g_autofree char *name = g_strnfill(150, 'W');
    g_autofree char *text = g_strdup_printf(
        "Game: Sprouts\nSpots: 1\nFirst: %s\nSecond: %s\n1(2)1 1(3)2\n", name, name);
    scratch_write(scratch, "long.txt", text);
    assert_runs(scratch,
                "leadlight art lacuna.txt --theme colouring --title 'the final' --move 2 -o a.pdf");
    g_autofree char *words = pdf_text(scratch, "a.pdf", 1);
    assert_contains(words, "Ben <b>&");
    assert_contains(words, "After move 2 of 4");
    assert_contains(words, "2026");
    assert_runs(scratch, "leadlight art lacuna.txt --theme colouring --no-caption -o b.pdf");
    g_autofree char *none = pdf_text(scratch, "b.pdf", 1);
    assert_string_equal(none, "");
    static const char *const SIZES[] = {"100mm", "200x100mm"};
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        assert_runs(
            scratch,
            "leadlight art long.txt --theme colouring --title %s --size %s --dpi 100 -o c.png",
            name, SIZES[i]);
        g_autoptr(Pixels) pixels = pixels_read(scratch, "c.png", 1, 100);
        assert_true(pixels_margin_mm(pixels) > 2.5);
    }
}

TEST(the_caption_gives_the_score_once_and_no_seed) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight art $SOURCE/examples/lacuna.txt --theme colouring -o a.pdf && "
                         "pdftotext a.pdf - | grep -oE '[0-9]+|won|seed|program' | sort | xargs");
    assert_string_equal(scratch->out, "16 17 program won\n");
}

TEST(sizes_papers_and_tiles) {
    const char *art = "leadlight art sprouts.txt --theme colouring";
    g_autoptr(Scratch) scratch = with_games();
    assert_runs(scratch, "%s --size 300x120 -o a.png", art);
    g_autoptr(Pixels) wide = pixels_read(scratch, "a.png", 1, 300);
    assert_true(wide->width == 300 && wide->height == 120);
    assert_runs(scratch, "%s --size 10cm --no-caption --paper a4 -o a.pdf", art);
    g_autoptr(Pixels) sheet = pixels_read(scratch, "a.pdf", 1, 50);
    Rect ink = pixels_ink_mm(sheet);
    assert_float_equal(ink.x + ink.width / 2, 105, 1);
    assert_float_equal(ink.y + ink.height / 2, 148.5, 1);
    assert_true(ink.width > 85 && ink.width < 100);
    assert_runs(scratch, "%s --size 30x40cm --paper a4 --tile -o b.pdf", art);
    assert_int_equal(pdf_page_count(scratch, "b.pdf"), 5);
    assert_exits(scratch, 2, "%s --size 30x40cm --paper a4 -o c.pdf", art);
    assert_contains(scratch->err, "--tile");
    assert_exits(scratch, 2, "%s --tile -o c.pdf", art);
    assert_exits(scratch, 2, "%s --move 5 -o c.pdf", art);
    assert_contains(scratch->err, "only 4 moves");
    assert_exits(scratch, 2, "%s --colours red,bleu -o c.pdf", art);
    assert_contains(scratch->err, "blue");
    assert_false(scratch_has(scratch, "c.pdf"));
}

TEST(a_seed_fixes_the_glass_and_the_wall_can_be_left_out) {
    const char *art = "leadlight art sprouts.txt --size 200 --transparent";
    g_autoptr(Scratch) scratch = with_games();
    assert_runs(scratch,
                "%s --jobs 3 -o a.png && %s --jobs 1 --seed 1 -o b.png && %s --seed 2 -o c.png",
                art, art, art);
    assert_runs(scratch, "cmp a.png b.png && ! cmp -s a.png c.png");
    g_autoptr(Pixels) pixels = pixels_read(scratch, "a.png", 1, 300);
    assert_true(pixels_colour(pixels, 5, 5).alpha == 0 &&
                pixels_colour(pixels, 100, 100).alpha == 1);
}

TEST(a_theme_of_ones_own_is_used_or_refused_by_line) {
    g_autoptr(Scratch) scratch = with_games();
    scratch_write(scratch, "mine.ini", "based_on = colouring\n[wall]\ncolour = #336699\n");
    scratch_write(scratch, "slip.ini", "[wall]\ncolr = #336699\n");
    g_autoptr(Pixels) pixels = draw(scratch, "sprouts.txt --theme mine.ini", "a.png");
    assert_true(colour_difference(pixels_colour(pixels, 2, 2), colour_hex(0x336699)) < 0.01);
    assert_exits(scratch, 1, "leadlight art sprouts.txt --theme slip.ini");
    assert_contains(scratch->err, "slip.ini:2");
}

/* Which of a set's glasses, at any of its tones, a colour is most like. */
static int likest_glass(const GlassSet *set, Colour colour) {
    int likest = 0;
    for (int i = 1; i < set->count; i++) {
        if (glass_distance(&set->glasses[i], colour) <
            glass_distance(&set->glasses[likest], colour)) {
            likest = i;
        }
    }
    return likest;
}

TEST(neighbouring_sprouts_regions_differ_in_every_format) {
    static const char GAME[] = "3+ 1(4)1[2] 1(5)4 2(6)2 2(7)6 3(8)3\n";
    static const char *const CASES[][2] = {{"cathedral", "a.png"}, {"cathedral", "a.svg"},
                                           {"cathedral", "a.pdf"}, {"daylight", "a.png"},
                                           {"delta", "a.png"},     {"nouveau", "a.png"},
                                           {"beacon", "a.png"}};
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "game.txt", GAME);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Theme theme;
        assert_true(theme_load(CASES[i][0], &theme, NULL));
        g_auto(Probes) probes = find_probes(GAME, CASES[i][0]);
        g_autofree char *arguments = g_strdup_printf("game.txt --theme %s", CASES[i][0]);
        g_autoptr(Pixels) pixels = draw(scratch, arguments, CASES[i][1]);
        const PlanarMap *map = probes.record->game->map;
        assert_int_equal(probes.count, 6);
        for (EdgeId edge = 0; edge < map->edge_count; edge++) {
            FaceId left = planar_face(map, edge_dart(edge));
            FaceId right = planar_face(map, dart_twin(edge_dart(edge)));
            assert_int_not_equal(
                likest_glass(&theme.regions, colour_near(pixels, probes.places_mm[left])),
                likest_glass(&theme.regions, colour_near(pixels, probes.places_mm[right])));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_region_has_its_owners_colour_in_every_format),
        cmocka_unit_test(each_region_has_its_owners_glass_in_the_other_themes),
        cmocka_unit_test(colours_match_the_pens_and_black_ink_hatches_only_lacunae),
        cmocka_unit_test(counting_panes_gives_the_score),
        cmocka_unit_test(svg_names_each_region_strand_and_spot),
        cmocka_unit_test(a_standard_game_is_under_three_megabytes),
        cmocka_unit_test(the_caption_is_text_and_long_names_stay_on_the_page),
        cmocka_unit_test(the_caption_gives_the_score_once_and_no_seed),
        cmocka_unit_test(sizes_papers_and_tiles),
        cmocka_unit_test(a_seed_fixes_the_glass_and_the_wall_can_be_left_out),
        cmocka_unit_test(a_theme_of_ones_own_is_used_or_refused_by_line),
        cmocka_unit_test(neighbouring_sprouts_regions_differ_in_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
