/* The directives that ask for an exercise's boards, and `::: each`, which goes through them. */
#include "base/words.h"
#include "print/lesson/reading.h"

enum { MOST_ACROSS = 6 };

static bool parse_word(const MeasureKey *key, const char *text, Bounds *bounds, Problem *problem) {
    const bool known = value_choice(key->key, text, key->words, &bounds->least, problem);
    bounds->most = bounds->least;
    return known;
}

static bool parse_range(const MeasureKey *key, const char *text, Bounds *bounds, Problem *problem) {
    const char *cursor = text;
    bool sound = words_read_count(&cursor, &bounds->least);
    bounds->most = bounds->least;
    if (sound && *cursor == '-') {
        cursor++;
        sound = words_read_count(&cursor, &bounds->most);
    }
    return (sound && !*cursor && key->limits.least <= bounds->least &&
            bounds->least <= bounds->most && bounds->most <= key->limits.most) ||
           problem_set(problem, PROBLEM_SYNTAX,
                       "\"%s\" needs numbers from %d to %d, or ranges such as %d-%d, not \"%s\"",
                       key->key, key->limits.least, key->limits.most, key->limits.least,
                       key->limits.least + 1, text);
}

/* A key holds one item for all the boards, or one for each. */
static bool read_measure(Composer *composer, const Directive *directive, Measure measure,
                         Brief *briefs, int count, Problem *problem) {
    const MeasureKey *key = measure_key(briefs->kind->game, measure);
    g_autofree char *text = NULL;
    if (key->key && !composer_text(composer, directive, key->key, &text, problem)) {
        return false;
    }
    g_auto(GStrv) items = value_items(text);
    const int given = (int)g_strv_length(items);
    if (text && given != 1 && given != count) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "\"%s\" has %d values and count is %d; give one for all the boards, or one for "
                    "each",
                    key->key, given, count);
        return directive_blame(directive, key->key, problem);
    }
    for (int i = 0; given > 0 && i < count; i++) {
        if (!(key->words ? parse_word : parse_range)(key, items[i % given],
                                                     &briefs[i].bounds[measure], problem)) {
            return directive_blame(directive, key->key, problem);
        }
    }
    return true;
}

static bool read_briefs(Composer *composer, const Directive *directive, const TaskKind *kind,
                        Brief *briefs, int count, Problem *problem) {
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        for (int i = 0; i < count; i++) {
            briefs[i].kind = kind;
            briefs[i].bounds[measure] =
                kind->usual[measure].most > 0 ? kind->usual[measure] : BOUNDS_OPEN;
        }
        if (!read_measure(composer, directive, measure, briefs, count, problem)) {
            return false;
        }
    }
    for (int i = 0; i < count && !directive_has(directive, "moves"); i++) {
        if (briefs[i].bounds[MEASURE_FINISHED].least > 0) {
            briefs[i].bounds[MEASURE_MOVES] = BOUNDS_OPEN;
        }
    }
    return true;
}

static const Exercise *exercise_named(const SheetPlan *plan, const char *name, Problem *problem) {
    const char *names[MOST_TASKS + 1] = {0};
    for (int i = 0; i < plan->exercise_count; i++) {
        names[i] = directive_argument(plan->exercises[i].directive);
        if (g_ascii_strcasecmp(name, names[i]) == 0) {
            return &plan->exercises[i];
        }
    }
    problem_set(problem, PROBLEM_TEMPLATE, "this lesson has no exercise called \"%s\"", name);
    if (names[0]) {
        words_suggest(problem, name, names);
    }
    return NULL;
}

static bool plan_exercise(Composer *composer, const Directive *directive, const TaskKind *kind,
                          SheetPlan *plan, Problem *problem) {
    const char *name = directive_argument(directive);
    g_auto(GStrv) words = value_items(name);
    if (g_strv_length(words) != 1 || exercise_named(plan, name, NULL)) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "an exercise needs a name of one word that no other exercise has");
    }
    Exercise exercise = {.directive = directive, .first = plan->task_count, .count = 1};
    if (!composer_number(composer, directive, "count", 1, MOST_TASKS, &exercise.count, problem) ||
        !composer_flag(composer, directive, "shuffle", &exercise.shuffled, problem)) {
        return false;
    }
    if (exercise.first + exercise.count > MOST_TASKS) {
        return problem_set(problem, PROBLEM_LIMIT, "a lesson's exercises can have %d boards in all",
                           MOST_TASKS);
    }
    plan->exercises[plan->exercise_count++] = exercise;
    plan->task_count += exercise.count;
    return read_briefs(composer, directive, kind, &plan->briefs[exercise.first], exercise.count,
                       problem);
}

bool compose_exercise(Composer *composer, const Directive *directive, Problem *problem) {
    const LessonReading *reading = reading_of(composer);
    return reading_is_outside(composer, directive, problem) &&
           (!reading->survey ||
            plan_exercise(composer, directive, directive_data(directive),
                          &reading->survey->levels[reading->level].plan, problem));
}

static void add_stops(GArray *stops, const Variant *variant, int index, bool by_answer) {
    const GArray *answers = variant->tasks[index]->answers;
    const guint count = by_answer ? MAX(answers->len, 1) : 1;
    for (guint i = 0; i < count; i++) {
        const Stop stop = {index, i < answers->len ? &g_array_index(answers, Answer, i) : NULL};
        g_array_append_val(stops, stop);
    }
}

GArray *reading_stops(Composer *composer, const Directive *directive, const char *key,
                      Problem *problem) {
    const LessonReading *reading = reading_of(composer);
    g_autoptr(GArray) stops = g_array_new(FALSE, FALSE, sizeof(Stop));
    g_autofree char *text = NULL;
    bool by_answer = false;
    if (!composer_text(composer, directive, key, &text, problem) ||
        !composer_flag(composer, directive, "answers", &by_answer, problem) ||
        (by_answer && !reading_may_tell(reading, problem))) {
        return NULL;
    }
    g_auto(GStrv) names = value_items(text);
    for (char **name = names; *name; name++) {
        const Exercise *exercise = exercise_named(reading->variant->plan, *name, problem);
        int only = 0;
        if (!exercise ||
            !composer_number(composer, directive, "only", 1, exercise->count, &only, problem)) {
            return NULL;
        }
        for (int i = 0; i < exercise->count; i++) {
            if (only == 0 || only == i + 1) {
                add_stops(stops, reading->variant, exercise->first + i, by_answer);
            }
        }
    }
    return g_steal_pointer(&stops);
}

void reading_visit(Composer *composer, const Stop *stop) {
    LessonReading *reading = reading_of(composer);
    reading->task = stop ? reading->variant->tasks[stop->task_index] : NULL;
    reading->answer = stop ? stop->answer : NULL;
    reading->is_worked = false;
    if (stop) {
        reading->task_index = stop->task_index;
        composer_set_position(composer, reading->task->game);
    }
}

static bool compose_stops(Composer *composer, const Directive *directive, Problem *problem) {
    g_autoptr(GArray) stops = reading_stops(composer, directive, NULL, problem);
    Flow *flow = composer_flow(composer);
    int across = 3;
    int worked = 0;
    bool composed =
        stops && composer_number(composer, directive, "worked", 0, MOST_TASKS, &worked, problem) &&
        composer_number(composer, directive, "across", 1, MOST_ACROSS, &across, problem);
    across = composer_across(composer, across);
    flow_keep_with_next(flow);
    for (guint next = 0; composed && next < stops->len;) {
        Flow *cells[MOST_ACROSS];
        int made = 0;
        for (; composed && made < across && next < stops->len; made++, next++) {
            cells[made] = flow_cell(flow, flow_cell_width_mm(flow, across));
            reading_visit(composer, &g_array_index(stops, Stop, next));
            reading_of(composer)->is_worked = (int)next < worked;
            composed = composer_body(composer, directive, cells[made], problem);
        }
        flow_row(flow, cells, made, ROW_TOPS_LEVEL);
    }
    reading_visit(composer, NULL);
    return composed;
}

static bool compose_each(Composer *composer, const Directive *directive, Problem *problem) {
    const LessonReading *reading = reading_of(composer);
    if (!reading->variant || reading->task || reading->section == SECTION_SHARED_ANSWERS) {
        return problem_set(problem, PROBLEM_TEMPLATE,
                           "\"::: each\" belongs in \"::: pupil\" or \"::: answers\", and not "
                           "inside another \"::: each\"");
    }
    return reading_is_inside(composer, directive, problem) &&
           compose_stops(composer, directive, problem);
}

static const DirectiveType DIRECTIVES[] = {
    {"each", ARGUMENT_NEEDED, true, KEYS("across", "answers", "only", "worked"), compose_each,
     NULL},
    {0},
};

const Vocabulary EXERCISE_VOCABULARY = {.directives = DIRECTIVES};
