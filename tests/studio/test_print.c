/* Documents, previews and forms, asked for as any program would. */
#include "make/recipe.h"
#include "print/screen.h"
#include "support/served.h"

#define GAME "Game: Sprouts\nFirst: Zoë\n1. 1(3)2\n2. 1(4)2\n"

/* Leaves the answer in the file `got`, and its headers in `head`. Gives the status. */
static int post(Served *served, const char *path, const char *fields) {
    assert_runs(served->scratch,
                "curl -s --noproxy '*' -o got -D head -w '%%{http_code}' %s "
                "'http://127.0.0.1:%d/api/%s'",
                fields, served->port, path);
    return (int)g_ascii_strtoll(served->scratch->out, NULL, 10);
}

/* Reads the first line of that answer, which is a refusal or a docket. */
static void post_for_json(Served *served, const char *path, const char *fields, int status) {
    assert_int_equal(post(served, path, fields), status);
    assert_runs(served->scratch, "head -n 1 got");
    json_decref(served->json);
    served->json = json_loads(served->scratch->out, 0, NULL);
}

static Served *with_a_game(void) {
    Served *served = served_running();
    scratch_write(served->scratch, "game.txt", GAME);
    return served;
}

TEST(each_file_is_the_one_that_the_command_gives) {
    static const char *const CASES[][3] = {
        {"art",
         "-F record=@game.txt -F size=120 -F no-caption=", "game.txt --size 120 --no-caption"},
        {"board", "-F game=sprouts -F format=svg -F mono=off", "sprouts --format svg"},
        {"check", "-F record=@game.txt -F json=true -F quiet=on", "game.txt --json"},
        {"convert", "-F 'record=<game.txt' -F to=json", "game.txt --to json"},
        {"diagram", "-F record=@game.txt -F record=@game.txt", "game.txt game.txt"},
        {"handout", "-F lesson=sprouts-counting -F part=pupil", "sprouts-counting --part pupil"},
        {"scoresheet", "-F blank=lacuna -F rules=quick", "--blank lacuna --rules quick"},
        {"selfplay", "-F game=sprouts -F games=3 -F seed=7", "sprouts --games 3 --seed 7"},
        {"solve", "-F spots=2", "--spots 2"},
        {"tables", "-F game=lacuna -F format=csv", "lacuna --format csv"},
        {"tokens", "-F rules=@$SOURCE/rules/quick.ini", "--rules $SOURCE/rules/quick.ini"}};
    g_autoptr(Served) served = with_a_game();
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *path = g_strconcat("make/", CASES[i][0], NULL);
        assert_int_equal(post(served, path, CASES[i][1]), 200);
        assert_runs(served->scratch, "leadlight %s %s -o - | cmp - got", CASES[i][0], CASES[i][2]);
    }
}

TEST(several_files_come_as_a_zip) {
    g_autoptr(Served) served = with_a_game();
    assert_int_equal(
        post(served, "make/art", "-F record=@game.txt -F record=@game.txt -F size=100"), 200);
    assert_runs(served->scratch, "grep -q application/zip head && unzip -q got -d zipped && "
                                 "leadlight art game.txt game.txt --size 100 -o made/art.png && "
                                 "diff -r zipped made");
}

TEST(no_field_names_a_file) {
    g_autoptr(Served) served = with_a_game();
    g_autofree char *path = scratch_path(served->scratch, "game.txt");
    static const char *const ASKS[][2] = {{"make/check", "-F record=%s"},
                                          {"make/art", "-F record=@game.txt -F theme=%s"},
                                          {"make/board", "-F game=sprouts -F rules=%s"},
                                          {"make/board", "-F game=sprouts -F output=%s"},
                                          {"make/rulebook", "-F template=%s"},
                                          {"make/handout", "-F lesson=%s"},
                                          {"make/handout", "-F lesson=euler -F roster=%s"}};
    for (size_t i = 0; i < G_N_ELEMENTS(ASKS); i++) {
        g_autoptr(GString) fields = g_string_new(ASKS[i][1]);
        g_string_replace(fields, "%s", path, 1);
        /* `check` gives its verdict on the path's own letters. */
        assert_int_equal(post(served, ASKS[i][0], fields->str), i == 0 ? 200 : 422);
        assert_runs(served->scratch, "! grep -q Zo got && grep -q Zo game.txt");
    }
}

TEST(a_refusal_gives_its_place_and_names_its_field) {
    g_autoptr(Served) served = with_a_game();
    scratch_write(served->scratch, "bad.txt", GAME "3. 1(5)1\n");
    post_for_json(served, "make/diagram", "-F record=@bad.txt", 422);
    assert_answer(served, "error.code", "'no-lives'");
    assert_answer(served, "error.line", "5");
    assert_int_equal(post(served, "make/diagram", "-F record=@bad.txt -F partial=on"), 200);
    assert_runs(served->scratch, "grep -q 'Leadlight-Errors: 1' head");
    post_for_json(served, "make/board", "-F game=sprouts -F copies=0", 422);
    assert_contains(json_string_value(served_value(served, "error.message")), "\"copies\" 0");
    assert_int_equal(post(served, "make/studio", "-F port=0"), 404);
}

TEST(a_download_is_named_in_plain_text) {
    g_autoptr(Served) served = served_running();
    assert_int_equal(post(served, "make/handout",
                          "-F part=teacher -F \"lesson=@$SOURCE/templates/lessons/"
                          "sprouts-counting.md;filename=../Zoë <1>.md\""),
                     200);
    assert_runs(served->scratch, "grep Content-Disposition head");
    assert_contains(served->scratch->out, "filename*=UTF-8''Zo%C3%AB-1-teacher.pdf");
}

TEST(a_preview_is_the_page_that_was_asked_for) {
    g_autoptr(Served) served = with_a_game();
    post_for_json(served, "preview/diagram?page=2", "-F record=@game.txt -F grid=1x1", 200);
    assert_answer(served, "page", "2");
    assert_answer(served, "pages", "3");
    assert_runs(served->scratch, "leadlight diagram game.txt --grid 1x1 -o page.svg && "
                                 "diff <(tail -n +2 got | grep -v '<title') "
                                 "<(grep -v '<title' page-2.svg)");
    assert_runs(served->scratch, "for i in {1..200}; do cat game.txt; done > season.txt");
    post_for_json(served, "preview/scoresheet", "-F record=@season.txt", 200);
    assert_answer(served, "more", "true");
    assert_in_range(json_integer_value(served_value(served, "pages")), 2, 20);
}

TEST(files_are_read_back_for_checking) {
    g_autoptr(Served) served = with_a_game();
    scratch_write(served->scratch, "class.csv", "Name,Level\n\xa3ucja,2\n");
    post_for_json(served, "read/roster", "-F roster=@class.csv -F encoding=windows-1250", 200);
    assert_answer(served, "pupils", "[{'name':'Łucja','level':'2','class':'','line':2}]");
    post_for_json(served, "read/position", "-F record=@game.txt", 200);
    assert_answer(served, "keypad.names", "['1','2','3','4']");
    assert_answer(served, "type", "'image/svg+xml'");
}

TEST(every_recipe_is_a_form_whose_hints_name_its_own_fields) {
    g_autoptr(Served) served = served_running();
    for (const Recipe *const *recipe = RECIPES; *recipe; recipe++) {
        g_autofree char *line = g_strconcat("GET api/forms/", (*recipe)->name, NULL);
        assert_int_equal(served_ask(served, line, NULL, NULL), 200);
        g_autoptr(GArray) fields = recipe_fields(*recipe);
        assert_int_equal(json_array_size(served_value(served, "fields")), fields->len);
        const FormHints *form = &(*recipe)->form;
        g_autoptr(GString) names = g_string_new(form->first);
        for (int i = 0; i < MOST_FIELD_NOTES && form->notes[i].field; i++) {
            g_string_append_printf(names, " %s", form->notes[i].field);
        }
        g_auto(GStrv) each = g_strsplit(names->str, " ", -1);
        for (char **name = each; *name; name++) {
            g_autofree char *key = g_strdup_printf("\"%s\"", *name);
            if (**name && !g_str_equal(*name, "board-size")) {
                assert_contains(served->body, key);
            }
        }
    }
}

TEST(every_game_has_a_window_and_a_keypad) {
    g_autoptr(Served) served = served_running();
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        assert_non_null(game_look(kind)->screen->pitch);
        assert_non_null(game_look(kind)->screen->keypad.guide);
        assert_runs(served->scratch,
                    "curl -sf --noproxy '*' -o got http://127.0.0.1:%d/api/pictures/game-%s && "
                    "file got",
                    served->port, game_kind_name(kind));
        assert_contains(served->scratch->out, "Web/P");
    }
    assert_int_equal(served_ask(served, "GET api/pictures/theme-none", NULL, NULL), 404);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_is_the_one_that_the_command_gives),
        cmocka_unit_test(several_files_come_as_a_zip),
        cmocka_unit_test(no_field_names_a_file),
        cmocka_unit_test(a_refusal_gives_its_place_and_names_its_field),
        cmocka_unit_test(a_download_is_named_in_plain_text),
        cmocka_unit_test(a_preview_is_the_page_that_was_asked_for),
        cmocka_unit_test(files_are_read_back_for_checking),
        cmocka_unit_test(every_recipe_is_a_form_whose_hints_name_its_own_fields),
        cmocka_unit_test(every_game_has_a_window_and_a_keypad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
