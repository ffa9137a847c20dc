/* The marking grid, and `::: mark`, which says what goes in its columns. */
#include "press/typeset/table.h"
#include "print/lesson/leaflet.h"

#define GRID_SCALE 0.88
/* The least widths of a name and code together, and of an answer. */
#define NAME_WIDTH_EM 14.0
#define ANSWER_WIDTH_EM 3.3

/* One cell of the grid. Owns what it points to. */
typedef struct {
    char *question, *asks;
    int task_index;
    Prose *answer;
} GridMark;

static void mark_clear(void *item) {
    GridMark *mark = item;
    g_free(mark->question);
    g_free(mark->asks);
    prose_free(mark->answer);
}

static void add_line(Prose *prose, const Prose *line) {
    prose_add(prose, prose_is_empty(prose) ? "" : "\n", PROSE_PLAIN);
    for (guint i = 0; i < line->runs->len; i++) {
        const ProseRun *run = &g_array_index(line->runs, ProseRun, i);
        prose_add(prose, run->text, run->marks);
    }
}

/* A board's further answers go under its first. */
static bool add_mark(Composer *composer, const Directive *directive, bool is_further,
                     Problem *problem) {
    const LessonReading *reading = reading_of(composer);
    if (!is_further) {
        const GridMark blank = {.task_index = reading->task_index, .answer = prose_new()};
        g_array_append_val(reading->marks, blank);
    }
    GridMark *mark = &g_array_index(reading->marks, GridMark, reading->marks->len - 1);
    g_autoptr(Prose) line = NULL;
    if (!composer_prose(composer, directive, "answer", &line, problem)) {
        return false;
    }
    add_line(mark->answer, line);
    return is_further ||
           (composer_text(composer, directive, "question", &mark->question, problem) &&
            composer_text(composer, directive, "asks", &mark->asks, problem));
}

static bool compose_mark(Composer *composer, const Directive *directive, Problem *problem) {
    bool wanted = false;
    if (!directive_has(directive, "answer")) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "say what goes in the grid, as in answer=\"{{moves}}\"");
    }
    if (!reading_meets_section(composer, directive, SECTION_MARKS, &wanted, problem)) {
        return false;
    }
    g_autoptr(GArray) stops = wanted ? reading_stops(composer, directive, NULL, problem) : NULL;
    bool added = !wanted || stops;
    for (guint i = 0; added && stops && i < stops->len; i++) {
        const Stop *stop = &g_array_index(stops, Stop, i);
        reading_visit(composer, stop);
        added = add_mark(composer, directive, i > 0 && stop[-1].task_index == stop->task_index,
                         problem);
    }
    reading_visit(composer, NULL);
    return added;
}

static const DirectiveType DIRECTIVES[] = {
    {"mark", ARGUMENT_NEEDED, false, KEYS("question", "asks", "answer", "answers", "only"),
     compose_mark, NULL},
    {0},
};

const Vocabulary MARK_VOCABULARY = {.directives = DIRECTIVES};

typedef struct {
    const Worksheet *sheet;
    GArray *marks;
} GridRow;

static void row_clear(void *item) {
    g_array_unref(((GridRow *)item)->marks);
}

static GArray *read_rows(LeafletPrinter *printer, LessonLevel level, Flow *flow) {
    const Handout *handout = printer->handout;
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(GridRow));
    g_array_set_clear_func(rows, row_clear);
    for (guint i = 0; i < handout->sheets->len; i++) {
        const Worksheet *sheet = handout_sheet(handout, i);
        if (sheet->learner.level != level) {
            continue;
        }
        const GridRow row = {sheet, g_array_new(FALSE, FALSE, sizeof(GridMark))};
        g_array_set_clear_func(row.marks, mark_clear);
        g_array_append_val(rows, row);
        printer->reading = (LessonReading){.handout = handout,
                                           .level = level,
                                           .wanted = SECTION_MARKS,
                                           .variant = sheet->variant,
                                           .marks = row.marks};
        if (!reading_run(printer->composer, flow, printer->problem)) {
            return NULL;
        }
    }
    return g_steal_pointer(&rows);
}

/* "Question 2: moves, lives. Question 5: survivors." */
static Prose *legend_of(const GArray *marks) {
    Prose *legend = prose_new();
    for (guint i = 0; i < marks->len; i++) {
        const GridMark *mark = &g_array_index(marks, GridMark, i);
        if (mark->asks && (i == 0 || g_strcmp0(mark[-1].asks, mark->asks) != 0)) {
            g_autofree char *question =
                mark->question ? g_strdup_printf("Question\u00a0%s: ", mark->question)
                               : g_strdup_printf("From (%c): ", 'a' + mark->task_index);
            prose_add(legend, question, PROSE_BOLD);
            prose_add_typed(legend, mark->asks, PROSE_PLAIN, NULL);
            prose_add(legend, ". ", PROSE_PLAIN);
        }
    }
    return legend;
}

static void add_table(Flow *flow, const GArray *rows, guint first, guint end) {
    const GridRow *top = &g_array_index(rows, GridRow, 0);
    const int lead = top->sheet->learner.name ? 2 : 1;
    Table *table =
        table_new(lead + (int)(end - first), (TableOptions){.full_width = true, .grid = true});
    if (lead == 2) {
        table_add_text(table, "Pupil");
    }
    table_add_text(table, "Sheet");
    for (guint i = first; i < end; i++) {
        const GridMark *mark = &g_array_index(top->marks, GridMark, i);
        table_align(table, lead + (int)(i - first), ALIGN_CENTRE);
        table_add(table, prose_printf("%s(%c)", mark->question ? mark->question : "",
                                      'a' + mark->task_index));
    }
    for (const GridRow *row = top; row < top + rows->len; row++) {
        const char *name = row->sheet->learner.name;
        if (lead == 2) {
            table_add_text(table, name ? name : "");
        }
        table_add_text(table, row->sheet->variant->code);
        for (guint i = first; i < end; i++) {
            table_add(table, i < row->marks->len
                                 ? prose_copy(g_array_index(row->marks, GridMark, i).answer)
                                 : prose_new());
        }
    }
    flow_table(flow, table);
}

/* Columns that would be too narrow to read are shared among several tables. */
static void add_grid(Flow *flow, const GArray *rows) {
    const GArray *marks = g_array_index(rows, GridRow, 0).marks;
    const double width_em = flow_width_mm(flow) / style_em_mm(flow_body_style(flow));
    const guint most = (guint)MAX((width_em - NAME_WIDTH_EM) / ANSWER_WIDTH_EM, 1);
    const guint tables = (marks->len + most - 1) / most;
    flow_paragraph(flow, legend_of(marks), PARAGRAPH_BODY);
    flow_keep_with_next(flow);
    for (guint i = 0; i < tables; i++) {
        add_table(flow, rows, i * marks->len / tables, (i + 1) * marks->len / tables);
    }
}

bool fill_marking_grid(LeafletPrinter *printer, Flow *flow) {
    flow_begin_scaled(flow, GRID_SCALE);
    for (int i = 0; i < LESSON_LEVEL_COUNT; i++) {
        g_autoptr(GArray) rows = read_rows(printer, LEVELS_RISING[i], flow);
        if (!rows) {
            return false;
        }
        if (rows->len > 0) {
            flow_level_heading(flow, printer->handout, LEVELS_RISING[i]);
            add_grid(flow, rows);
        }
    }
    flow_end(flow);
    return true;
}
