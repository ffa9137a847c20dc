/* What a lesson can say of the boards that were dealt: one by one, and in `::: difficulty`. */
#include "press/typeset/table.h"
#include "print/lesson/reading.h"

char *player_word(Player player) {
    return g_strdup(player == NOBODY ? "" : player == PLAYER_FIRST ? "first" : "second");
}

const Task *task_for(const Composer *composer, const TaskKind *kind, bool is_answer,
                     Problem *problem) {
    const LessonReading *reading = reading_of(composer);
    const Task *task = reading_task(reading, problem);
    if (!task || (is_answer && !reading_may_tell(reading, problem))) {
        return NULL;
    }
    if (kind && task->kind != kind) {
        problem_set(problem, PROBLEM_TEMPLATE, "this value belongs to another kind of exercise");
        return NULL;
    }
    return task;
}

#define OF_MOVE(field)                                                                             \
    g_strdup(reading_of(composer)->answer ? reading_of(composer)->answer->field : "")

GIVEN(get_letter, NULL, g_strdup_printf("%c", 'a' + reading_of(composer)->task_index))
GIVEN(get_start_spots, NULL, value_of_number(task->measures[MEASURE_SPOTS]))
GIVEN(get_mover, NULL, player_word(game_to_move(task->game)))
GIVEN(get_choices, NULL, value_of_number(task->measures[MEASURE_CHOICES]))
ANSWER(get_leader, NULL,
       player_word(game_kind_is_scored(task->game->rules.kind) || game_is_over(task->game)
                       ? game_leader(task->game)
                       : NOBODY))
ANSWER(get_wins, NULL, value_of_number(task->measures[MEASURE_WINS]))
ANSWER(get_move, NULL, OF_MOVE(words))
ANSWER(get_notation, NULL, OF_MOVE(notation))
ANSWER(get_also, NULL, OF_MOVE(also))

static Bounds measured(const Deal *deal, const Exercise *exercise, Measure measure) {
    Bounds bounds = {G_MAXINT, G_MININT};
    for (int variant = 0; variant < deal->variant_count; variant++) {
        for (int i = 0; i < exercise->count; i++) {
            const int value = deal->variants[variant].tasks[exercise->first + i]->measures[measure];
            bounds = (Bounds){MIN(bounds.least, value), MAX(bounds.most, value)};
        }
    }
    return bounds;
}

static char *describe_measures(const Deal *deal, const Exercise *exercise) {
    const TaskKind *kind = deal->variants[0].tasks[exercise->first]->kind;
    GString *text = g_string_new(NULL);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        if (kind->stated >> measure & 1) {
            const MeasureKey *key = measure_key(kind->game, measure);
            const Bounds bounds = measured(deal, exercise, measure);
            g_string_append_printf(text, "%s%s%d", text->len > 0 ? "; " : "", key->before,
                                   bounds.least);
            if (bounds.most > bounds.least) {
                g_string_append_printf(text, "–%d", bounds.most);
            }
            g_string_append(text, key->after ? key->after : "");
        }
    }
    return g_string_free(text, FALSE);
}

static guint count_positions(const Deal *deal, const Exercise *exercise) {
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    for (int variant = 0; variant < deal->variant_count; variant++) {
        for (int i = 0; i < exercise->count; i++) {
            g_hash_table_add(keys, deal->variants[variant].tasks[exercise->first + i]->key);
        }
    }
    return g_hash_table_size(keys);
}

static bool compose_difficulty(Composer *composer, const Directive *directive, Problem *problem) {
    const LessonReading *reading = reading_of(composer);
    if (!reading_is_inside(composer, directive, problem) || !reading_may_tell(reading, problem)) {
        return false;
    }
    const SheetPlan *plan = &reading->handout->lesson->plan;
    const Deal *deal = reading->handout->deal;
    Table *table = table_new(3, (TableOptions){.full_width = true});
    table_align(table, 2, ALIGN_RIGHT);
    table_add_text(table, "Boards");
    table_add_text(table, "Difficulty, on every sheet");
    table_add_text(table, "Different positions");
    for (int i = 0; i < plan->exercise_count; i++) {
        const Exercise *exercise = &plan->exercises[i];
        const int first = 'a' + exercise->first;
        g_autofree char *measures = describe_measures(deal, exercise);
        table_add(table, exercise->count == 1
                             ? prose_printf("(%c)", first)
                             : prose_printf("(%c)–(%c)", first, first + exercise->count - 1));
        table_add_text(table, measures);
        table_add(table, prose_printf("%u of %d", count_positions(deal, exercise),
                                      exercise->count * deal->variant_count));
    }
    flow_table(composer_flow(composer), table);
    return true;
}

static const DirectiveType DIRECTIVES[] = {
    {"difficulty", ARGUMENT_NONE, false, NULL, compose_difficulty, NULL},
    {0},
};

static const ValueType VALUES[] = {
    {"letter", 0, get_letter}, {"start_spots", 0, get_start_spots},
    {"mover", 0, get_mover},   {"choices", 0, get_choices},
    {"leader", 0, get_leader}, {"wins", 0, get_wins},
    {"move", 0, get_move},     {"notation", 0, get_notation},
    {"also", 0, get_also},     {0},
};

const Vocabulary ANSWER_VOCABULARY = {DIRECTIVES, VALUES, NULL};
