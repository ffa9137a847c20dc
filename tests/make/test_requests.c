/* The make layer as a second front end meets it: fields by name, records as bytes, its own sink. */
#include "make/recipe.h"
#include "support/samples.h"

typedef struct {
    Scratch *scratch;
    int documents, errors, stop_after;
} Tray;

static Output *open_document(const Sink *sink, DocumentName name, char **address,
                             Problem *problem) {
    g_autofree char *file = document_file_name(name);
    *address = scratch_path(((Tray *)sink->context)->scratch, file);
    return output_open(*address, problem);
}

static void count_document(const Sink *sink, const char *address G_GNUC_UNUSED) {
    ((Tray *)sink->context)->documents++;
}

static void count_error(const Sink *sink, const Problem *problem G_GNUC_UNUSED) {
    ((Tray *)sink->context)->errors++;
}

static bool has_enough(const Sink *sink) {
    const Tray *tray = sink->context;
    return tray->stop_after > 0 && tray->documents >= tray->stop_after;
}

static const Recipe *recipe_named(const char *name) {
    const Recipe *const *recipe = RECIPES;
    while (strcmp((*recipe)->name, name) != 0) {
        recipe++;
    }
    return *recipe;
}

/* `form` is NAME=TEXT pairs with & between. */
static bool make(const char *name, const char *form, SinkPlace place, Tray *tray,
                 Problem *problem) {
    const Recipe *recipe = recipe_named(name);
    g_autoptr(Request) request = request_new(recipe_fields(recipe));
    g_auto(GStrv) pairs = g_strsplit(form, "&", -1);
    bool done = true;
    for (char **pair = pairs; done && *pair; pair++) {
        g_auto(GStrv) halves = g_strsplit(*pair, "=", 2);
        done = request_set(request, halves[0], halves[1], problem);
    }
    request->jobs = 1;
    const Sink sink = {.place = place,
                       .open = open_document,
                       .wrote = count_document,
                       .warning = count_error,
                       .error = count_error,
                       .is_stopped = has_enough,
                       .context = tray};
    return done && recipe_settle(recipe, request, NULL, problem) &&
           recipe->run(&(Run){request, &sink}, problem);
}

TEST(a_form_gives_the_bytes_of_the_command) {
    static const char *const CASES[][5] = {
        {"art", "theme=daylight&size=200&no-caption=on",
         "season.txt --game 1 --theme daylight --size 200 --no-caption", "art.png", "&game=1"},
        {"scoresheet", "paper=letter&copies=2", "season.txt --paper letter --copies 2",
         "scoresheet.pdf", ""},
        {"convert", "to=json", "season.txt --to json", "game.json", ""},
        {"board", "game=sprouts&spots=4&grid=2x2&press=", "sprouts --spots 4 --grid 2x2 --press",
         "sprouts-board.pdf", NULL}};
    g_autoptr(Scratch) scratch = scratch_with_samples();
    g_autofree char *season = scratch_read(scratch, "season.txt");
    g_setenv("LC_ALL", "C", TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const char *const *each = CASES[i];
        g_autofree char *form = g_strconcat(each[1], each[4], "&record=", season, NULL);
        Tray tray = {.scratch = scratch};
        assert_true(make(each[0], form, TO_FILE, &tray, NULL));
        assert_true(tray.documents == 1 && tray.errors == 0);
        assert_runs(scratch, "leadlight %s %s -o - | cmp - %s", each[0], each[2], each[3]);
    }
}

TEST(no_text_is_taken_for_a_path) {
    static const char *const CASES[][3] = {{"art", "theme", "templates/themes/daylight.ini"},
                                           {"board", "rules", "rules/quick.ini"},
                                           {"handout", "lesson", "templates/lessons/euler.md"},
                                           {"handout", "roster", "tests/support/samples/class.csv"},
                                           {"rulebook", "template", "rules/book/book.md"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Request) request = request_new(recipe_fields(recipe_named(CASES[i][0])));
        g_autofree char *path = g_build_filename(LEADLIGHT_SOURCE_DIR, CASES[i][2], NULL);
        assert_false(request_set(request, CASES[i][1], path, NULL));
        Source *source = source_read(path, NULL);
        assert_non_null(source);
        assert_true(request_set_source(request, CASES[i][1], source, NULL));
    }
    g_autoptr(Scratch) scratch = scratch_new();
    Tray tray = {.scratch = scratch};
    assert_true(make("convert", "to=text&record=" LEADLIGHT_SOURCE_DIR "/examples/sprouts.txt",
                     TO_FILE, &tray, NULL));
    assert_true(tray.documents == 0 && tray.errors > 0);
}

TEST(refusals_name_fields_and_not_flags) {
    static const char *const CASES[][3] = {
        {"board", "game=lacuna&spots=3", "⟦spots⟧ is not a rule"},
        {"board", "game=lacuna&copies=0", "⟦copies⟧ 0: give a whole"},
        {"board", "game=lacuna&output=x", "no field called \"output\""},
        {"art", "size=100", "art needs a record"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Problem) problem = {0};
        assert_false(make(CASES[i][0], CASES[i][1], TO_FILE, &(Tray){0}, &problem));
        assert_int_equal(problem.code, PROBLEM_USAGE);
        assert_contains(problem.message, CASES[i][2]);
    }
}

TEST(the_sink_can_stop_the_work) {
    g_autoptr(Scratch) scratch = scratch_new();
    Tray tray = {.scratch = scratch, .stop_after = 2};
    assert_true(make("selfplay", "game=sprouts&games=50", TO_FOLDER, &tray, NULL));
    assert_int_equal(tray.documents, 2);
    tray.documents = 0;
    assert_true(
        make("check", "record=1+ 1(2)1\n1+ 1(2)1\n1+ 1(2)1\n1+ 1(2)1\n", TO_FOLDER, &tray, NULL));
    assert_int_equal(tray.documents, 2);
}

TEST(a_form_can_be_built_for_every_recipe) {
    for (const Recipe *const *recipe = RECIPES; *recipe; recipe++) {
        g_autoptr(GArray) fields = recipe_fields(*recipe);
        g_autoptr(Request) request = request_new(g_array_ref(fields));
        g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
        for (guint i = 0; i < fields->len; i++) {
            const Field *field = &g_array_index(fields, Field, i);
            assert_true(g_hash_table_add(names, (char *)field->name));
            assert_true(field->label && field->help);
            assert_int_equal(field->type == FIELD_SWITCH, field->placeholder == NULL);
            assert_true(!field->usual || request_set(request, field->name, field->usual, NULL));
        }
        g_auto(GStrv) listed = g_strsplit((*recipe)->fields, " ", -1);
        for (char **name = listed; *name; name++) {
            assert_true(!**name || g_hash_table_contains(names, *name));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_form_gives_the_bytes_of_the_command),
        cmocka_unit_test(no_text_is_taken_for_a_path),
        cmocka_unit_test(refusals_name_fields_and_not_flags),
        cmocka_unit_test(the_sink_can_stop_the_work),
        cmocka_unit_test(a_form_can_be_built_for_every_recipe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
