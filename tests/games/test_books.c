/* Every game brings all that the templates, the rulebook, the tables and the lessons ask of it. */
#include "print/lesson/task.h"
#include "print/rulebook/edition.h"
#include "print/rulebook/rulebook.h"
#include "print/tables/facts.h"
#include "print/tables/tables.h"
#include "support/test.h"

static const Paper A4 = {210, 297, false};

TEST(every_game_has_every_required_member) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const GameLook *look = game_look(kind);
        g_assert(look->exhibits && look->book && look->tables && look->lessons);
        assert_true(look->book->example && look->book->remark && look->book->sum_up);
        assert_true(!look->lessons->tools_new == !look->lessons->tools_free);
        assert_non_null(fact_topics(kind)[0]);
        for (const FactTopic *const *topic = fact_topics(kind); *topic; topic++) {
            assert_int_equal((*topic)->game, kind);
            assert_ptr_equal(fact_topic_find((*topic)->name, GAME_KIND_COUNT, NULL), *topic);
            for (int i = 0; i < (*topic)->column_count; i++) {
                assert_true((*topic)->columns[i].type != FACT_GAME || look->tables->game_line);
            }
        }
    }
}

static void take_name(GHashTable *taken, const char *sort, const char *name) {
    if (!g_hash_table_add(taken, g_strconcat(sort, name, NULL))) {
        fail_msg("%s%s is defined twice", sort, name);
    }
}

static void take_names(GHashTable *taken, const Vocabulary *vocabulary) {
    for (const DirectiveType *type = vocabulary->directives; type && type->name; type++) {
        take_name(taken, "directive ", type->name);
    }
    for (const ValueType *type = vocabulary->values; type && type->name; type++) {
        take_name(taken, "value ", type->name);
    }
}

TEST(no_game_hides_a_name_of_another) {
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        take_names(taken, &game_look(kind)->exhibits->vocabulary);
        take_names(taken, &game_look(kind)->book->vocabulary);
        take_names(taken, &game_look(kind)->lessons->vocabulary);
    }
}

TEST(every_game_has_its_tables_and_every_choice_of_games_its_book) {
    for (unsigned choice = 1; choice < 1U << GAME_KIND_COUNT; choice++) {
        RulebookOptions options = {.paper = A4};
        for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
            options.covers[kind] = choice >> kind & 1;
            if (choice == 1U << kind) {
                g_autoptr(Pages) tables = tables_pages(kind, NULL, A4, false, NULL);
                assert_non_null(tables);
            }
        }
        g_auto(Problem) problem = {0};
        g_autoptr(Pages) book = rulebook_pages(&options, &problem);
        if (!book) {
            fail_msg("%s", problem.message);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_has_every_required_member),
        cmocka_unit_test(no_game_hides_a_name_of_another),
        cmocka_unit_test(every_game_has_its_tables_and_every_choice_of_games_its_book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
