#include "press/typeset/prose.h"
#include "support/test.h"

/* The runs, with italics as <...>, raised text as ^(...) and no-break spaces as ~. */
static void assert_set_as(Prose *prose, const char *expected) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < prose->runs->len; i++) {
        const ProseRun *run = &g_array_index(prose->runs, ProseRun, i);
        g_string_append(text, run->marks & PROSE_RAISED ? "^" : "");
        g_string_append(text, run->marks & PROSE_LOWERED ? "_" : "");
        g_string_append_printf(text, run->marks & PROSE_ITALIC ? "<%s>" : "%s", run->text);
    }
    g_string_replace(text, "\u00a0", "~", 0);
    assert_string_equal(text->str, expected);
    prose_free(prose);
}

static Prose *typed(const char *text) {
    Prose *prose = prose_new();
    prose_add_typed(prose, text, PROSE_PLAIN, NULL);
    return prose;
}

static Prose *maths(const char *formula) {
    Prose *prose = prose_new();
    prose_add_maths(prose, formula, PROSE_PLAIN);
    return prose;
}

TEST(typing_becomes_printing) {
    assert_set_as(typed("\"It's 'mine'\" --- 3--1 (\"so\")..."), "“It’s ‘mine’” — 3–1 (“so”)…");
}

TEST(a_quote_looks_back_into_the_run_before) {
    Prose *prose = prose_marked("Red", PROSE_ITALIC);
    prose_add_typed(prose, "'s", PROSE_PLAIN, NULL);
    assert_set_as(prose, "<Red>’s");
}

TEST(plain_text_is_left_alone) {
    assert_set_as(prose_of("O'Neil -- *x*"), "O'Neil -- *x*");
}

TEST(maths_gets_italics_signs_and_spaces) {
    assert_set_as(maths("m<=3n-1"), "<m>~≤~3<n>~−~1");
    assert_set_as(maths("n mod 6 != -1"), "<n>~mod~6~≠~−1");
    assert_set_as(maths("2^10 * k_1"), "2^10~×~<k>_1");
    assert_set_as(maths("x = ___ + 1"), "<x>~=~___~+~1");
    assert_set_as(maths("2^{"), "2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typing_becomes_printing),
        cmocka_unit_test(a_quote_looks_back_into_the_run_before),
        cmocka_unit_test(plain_text_is_left_alone),
        cmocka_unit_test(maths_gets_italics_signs_and_spaces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
