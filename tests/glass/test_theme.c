#include "print/glass/theme.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

static Theme built_in(const char *name) {
    Theme theme;
    assert_true(theme_load(name, &theme, NULL));
    return theme;
}

static bool parse(const char *text, Theme *theme, Problem *problem) {
    g_autoptr(Source) source = source_from_bytes("mine.ini", text, strlen(text), NULL);
    return theme_parse(source, theme, problem);
}

static Colour body(const GlassSet *set, int index) {
    return glass_colour(&set->glasses[index], 0.5);
}

TEST(every_built_in_theme_loads_and_is_named_for_its_file) {
    g_auto(GStrv) names = theme_built_in_names();
    assert_true(g_strv_length(names) >= 5);
    for (int i = 0; names[i]; i++) {
        Theme theme = built_in(names[i]);
        assert_string_equal(theme.name, names[i]);
        assert_true(strlen(theme.summary) > 0);
    }
}

TEST(a_theme_gives_only_what_it_changes) {
    Theme theme, base = built_in("delta");
    assert_true(parse("Based on = Delta\n[Lead]\nWIDTH = 2,5\n", &theme, NULL));
    assert_float_equal(theme.lead.width_units, 2.5, 1e-9);
    assert_float_equal(theme.glass.steps, base.glass.steps, 1e-9);
    assert_int_equal(theme.border.style, BORDER_CHART);
    assert_string_equal(theme.name, "mine.ini");
}

TEST(a_new_pen_recolours_inherited_glass) {
    Theme theme;
    assert_true(parse("[first]\npen = green\n", &theme, NULL));
    for (int i = 0; i < theme.players[0].glass.count; i++) {
        Colour colour = body(&theme.players[0].glass, i);
        assert_true(colour.green > colour.red + 0.2 && colour.green > colour.blue + 0.2);
    }
}

TEST(what_a_file_leaves_out_follows_from_what_it_gives) {
    Theme theme;
    assert_true(parse("based_on = delta\n[wall]\ncolour = white\n[lead]\ninlay = 0.3\n[sprouts]\n"
                      "glass_1 = red\nglass_2 = blue\nglass_3 = green\nglass_4 = teal\n"
                      "glass_5 = pink\nglass_6 = grey\n",
                      &theme, NULL));
    assert_float_equal(theme.lead.tint, 1, 0);
    assert_int_equal(theme.palette_count, 0);
    assert_true(tint_distance(theme.caption.ink, theme.wall.colour) > 0.5);
}

TEST(faults_name_their_line_and_cause) {
    static const struct {
        const char *text, *message;
        int line;
    } FAULTS[] = {
        {"[glass]\nseeds = 1\nstreeks = 1\n", "streaks", 3},
        {"[glas]\nseeds = 1\n", "glas", 0},
        {"[lead]\nwidth = 40\n", "width", 2},
        {"[lead]\nwidth = nan\n", "width", 2},
        {"[wall]\n\ncolour = purpel\n", "purple", 3},
        {"[first]\nglass_1 = #000 #12345\n", "#12345", 2},
        {"[first]\nglass_1 = 000 111 222 333 444 555 666\n", "at most 6", 2},
        {"[first]\nglass_1 =\n", "needs a colour", 2},
        {"[first]\nglass_9 = red\n", "glass", 2},
        {"[sprouts]\nglass_1 = red\nglass_2 = blue\n", "at least 6", 3},
        {"[sprouts]\npalette_1 = 1 2 9\n", "from 1 to 7", 2},
        {"[border]\nstyle = petal\n", "petals", 2},
        {"based_on = cathedrel\n", "cathedral", 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FAULTS); i++) {
        g_auto(Problem) problem = {0};
        Theme theme;
        assert_false(parse(FAULTS[i].text, &theme, &problem));
        assert_contains(problem.message, FAULTS[i].message);
        assert_string_equal(problem.file, "mine.ini");
        assert_true(FAULTS[i].line == 0 || problem.line == FAULTS[i].line);
    }
}

TEST(colours_are_read_by_name_or_code) {
    static const char *const SAME[] = {"#ff8c00", "FF8C00", " dark orange ", "DarkOrange"};
    Colour colour;
    for (size_t i = 0; i < G_N_ELEMENTS(SAME); i++) {
        assert_true(tint_parse(SAME[i], &colour, NULL));
        assert_true(tint_distance(colour, colour_hex(0xff8c00)) < 1e-6);
    }
    assert_true(tint_parse("#f80", &colour, NULL));
    assert_true(tint_distance(colour, colour_hex(0xff8800)) < 1e-6);
    assert_false(tint_parse("", &colour, NULL));
}

TEST(pens_that_would_hide_an_owner_are_refused) {
    g_auto(Problem) problem = {0};
    Theme theme = built_in(THEME_DEFAULT);
    assert_false(theme_set_pens(&theme, "red", "#e12b2b", &problem));
    assert_contains(problem.message, "too alike");
    assert_false(theme_set_pens(&theme, "white", "blue", &problem));
    assert_contains(problem.message, "too pale");
    assert_true(theme_set_pens(&theme, "green", "purple", NULL));
    assert_true(tint_shares_hue(body(&theme.unowned, 0), colour_hex(0xf5cf1b)));
    assert_true(theme_set_pens(&theme, "black", "yellow", NULL));
    assert_false(tint_shares_hue(body(&theme.unowned, 0), colour_hex(0xf5cf1b)));
}

/* Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB; then no colour at all. */
static const double SIGHTS[][3][3] = {
    {{0.152286, 1.052583, -0.204868},
     {0.114503, 0.786281, 0.099216},
     {-0.003882, -0.048116, 1.051998}},
    {{0.367322, 0.860646, -0.227968},
     {0.280085, 0.672501, 0.047413},
     {-0.011820, 0.042940, 0.968881}},
    {{1.255528, -0.076749, -0.178779},
     {-0.078411, 0.930809, 0.147602},
     {0.004733, 0.691367, 0.303900}},
    {{0.2126, 0.7152, 0.0722}, {0.2126, 0.7152, 0.0722}, {0.2126, 0.7152, 0.0722}},
};
enum { DICHROMATS = 3 };

static Colour as_seen(Colour colour, size_t sight) {
    double linear[] = {pow(colour.red, 2.2), pow(colour.green, 2.2), pow(colour.blue, 2.2)},
           seen[3];
    for (int i = 0; i < 3; i++) {
        const double *row = SIGHTS[sight][i];
        double sum = row[0] * linear[0] + row[1] * linear[1] + row[2] * linear[2];
        seen[i] = pow(CLAMP(sum, 0, 1), 1 / 2.2);
    }
    return (Colour){seen[0], seen[1], seen[2], 1};
}

static double least_difference(const Colour *colours, int count, size_t sight) {
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < i; k++) {
            least =
                fmin(least, tint_distance(as_seen(colours[i], sight), as_seen(colours[k], sight)));
        }
    }
    return least;
}

TEST(beacon_stays_distinct_for_colour_blind_viewers) {
    Theme theme = built_in("beacon");
    Colour owners[] = {body(&theme.players[0].glass, 0), body(&theme.players[1].glass, 0),
                       body(&theme.unowned, 0)};
    Colour regions[GLASS_SET_MAX];
    for (int i = 0; i < theme.regions.count; i++) {
        regions[i] = body(&theme.regions, i);
    }
    for (size_t sight = 0; sight < G_N_ELEMENTS(SIGHTS); sight++) {
        assert_true(least_difference(owners, 3, sight) > 0.15);
        assert_true(sight >= DICHROMATS ||
                    least_difference(regions, theme.regions.count, sight) > 0.1);
    }
    Colour red_and_green[] = {colour_hex(0xc03020), colour_hex(0x508020)};
    assert_true(least_difference(red_and_green, 2, 1) < 0.05);
}

/* About 0 for red, 0.5 for orange and 1 for yellow, whatever the lightness. */
static double yellowness(Colour colour) {
    return (colour.green - colour.blue) / (colour.red - colour.blue);
}

TEST(orange_glass_never_passes_for_red) {
    static const char *const THEMES[] = {"cathedral", "nouveau", "delta", "daylight", "beacon"};
    for (size_t i = 0; i < G_N_ELEMENTS(THEMES); i++) {
        Theme theme = built_in(THEMES[i]);
        assert_true(theme_set_pens(&theme, "red", "orange", NULL));
        const GlassSet *reds = &theme.players[0].glass, *oranges = &theme.players[1].glass;
        for (int k = 0; k < reds->count * oranges->count; k++) {
            assert_true(yellowness(body(oranges, k / reds->count)) >
                        yellowness(body(reds, k % reds->count)) + 0.1);
        }
    }
}

TEST(an_empty_file_is_no_theme) {
    g_auto(Problem) problem = {0};
    Theme theme;
    assert_false(parse(" \r\n\n", &theme, &problem));
    assert_contains(problem.message, "empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_theme_loads_and_is_named_for_its_file),
        cmocka_unit_test(a_theme_gives_only_what_it_changes),
        cmocka_unit_test(a_new_pen_recolours_inherited_glass),
        cmocka_unit_test(what_a_file_leaves_out_follows_from_what_it_gives),
        cmocka_unit_test(faults_name_their_line_and_cause),
        cmocka_unit_test(colours_are_read_by_name_or_code),
        cmocka_unit_test(pens_that_would_hide_an_owner_are_refused),
        cmocka_unit_test(beacon_stays_distinct_for_colour_blind_viewers),
        cmocka_unit_test(orange_glass_never_passes_for_red),
        cmocka_unit_test(an_empty_file_is_no_theme),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
