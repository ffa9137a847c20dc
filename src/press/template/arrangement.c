/* The directives that arrange things on the page. */
#include "press/template/tree.h"

enum { MOST_ACROSS = 8, MOST_LINES = 40, TALLEST_SPACE_MM = 400 };

#define SMALL_SCALE 0.875

static bool compose_callout(Composer *composer, const Directive *directive, Problem *problem) {
    const CalloutKind *kind = directive_data(directive);
    Prose *title = NULL;
    if (!composer_prose(composer, directive, NULL, &title, problem)) {
        return false;
    }
    flow_begin_callout(composer->flow, *kind, title);
    return composer_group_body(composer, directive, problem);
}

static bool compose_together(Composer *composer, const Directive *directive, Problem *problem) {
    flow_begin_together(composer->flow);
    return composer_group_body(composer, directive, problem);
}

static bool compose_small(Composer *composer, const Directive *directive, Problem *problem) {
    flow_begin_scaled(composer->flow, SMALL_SCALE);
    return composer_group_body(composer, directive, problem);
}

static bool compose_lead(Composer *composer, const Directive *directive, Problem *problem) {
    const ParagraphKind outer = composer->paragraph_kind;
    composer->paragraph_kind = PARAGRAPH_LEAD;
    const bool composed = composer_body(composer, directive, composer->flow, problem);
    composer->paragraph_kind = outer;
    return composed;
}

static bool compose_table(Composer *composer, const Directive *directive, Problem *problem) {
    const TableOptions outer = composer->table_options;
    TableOptions options = {0};
    bool heading = true;
    int row_height_mm = 0;
    if (!composer_flag(composer, directive, "grid", &options.grid, problem)) {
        return false;
    }
    options.full_width = options.grid;
    if (!composer_flag(composer, directive, "wide", &options.full_width, problem) ||
        !composer_flag(composer, directive, "heading", &heading, problem) ||
        !composer_number(composer, directive, "row-height", 0, 100, &row_height_mm, problem)) {
        return false;
    }
    options.no_heading = !heading;
    options.row_height_mm = composer_scaled_mm(composer, row_height_mm);
    composer->table_options = options;
    const bool composed = composer_body(composer, directive, composer->flow, problem);
    composer->table_options = outer;
    return composed;
}

static bool compose_cell(Composer *composer, Directive *node, Flow *cell, Problem *problem) {
    const bool outer = composer->in_cell;
    composer->in_cell = true;
    const bool composed = composer_nodes(composer, &node, 1, cell, problem);
    composer->in_cell = outer;
    return composed;
}

static bool compose_row(Composer *composer, const Directive *directive, Problem *problem) {
    Directive *const *nodes = (Directive *const *)directive->body->pdata;
    const int count = (int)directive->body->len;
    int across = CLAMP(count, 1, 4);
    bool composed =
        composer_number(composer, directive, "across", 1, MOST_ACROSS, &across, problem);
    across = composer_across(composer, across);
    for (int first = 0; composed && first < count; first += across) {
        Flow *cells[MOST_ACROSS];
        int made = 0;
        for (; composed && made < MIN(across, count - first); made++) {
            cells[made] = flow_cell(composer->flow, flow_cell_width_mm(composer->flow, across));
            composed = compose_cell(composer, nodes[first + made], cells[made], problem);
        }
        flow_row(composer->flow, cells, made, ROW_TOPS_LEVEL);
    }
    return composed;
}

/* The picture is composed first, whichever side it is on, so that the text can quote its values. */
static bool compose_beside(Composer *composer, const Directive *directive, Problem *problem) {
    Directive *const *nodes = (Directive *const *)directive->body->pdata;
    const guint count = directive->body->len;
    int percent = 36;
    bool on_right = false;
    if (!composer_number(composer, directive, "percent", 10, 80, &percent, problem) ||
        !composer_flag(composer, directive, "right", &on_right, problem)) {
        return false;
    }
    if (count < 2 ||
        (nodes[0]->kind != NODE_DIRECTIVE && nodes[count - 1]->kind != NODE_DIRECTIVE)) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "\"::: beside\" holds some text, with a figure before or after it");
    }
    const bool on_left = !on_right && nodes[0]->kind == NODE_DIRECTIVE;
    const double room_mm = 2 * flow_cell_width_mm(composer->flow, 2);
    Flow *picture = flow_cell(composer->flow, room_mm * percent / 100);
    Flow *text = flow_cell(composer->flow, room_mm - flow_width_mm(picture));
    const bool composed =
        compose_cell(composer, nodes[on_left ? 0 : count - 1], picture, problem) &&
        composer_nodes(composer, &nodes[on_left], count - 1, text, problem);
    Flow *const cells[] = {on_left ? picture : text, on_left ? text : picture};
    flow_row(composer->flow, cells, 2, ROW_TOPS_LEVEL);
    return composed;
}

static bool compose_columns(Composer *composer, const Directive *directive, Problem *problem) {
    int count = 2;
    if (!composer_number(composer, directive, NULL, 1, 4, &count, problem)) {
        return false;
    }
    Flow *cell = flow_cell(composer->flow, flow_cell_width_mm(composer->flow, count));
    const bool composed = composer_body(composer, directive, cell, problem);
    flow_columns(composer->flow, cell, count);
    return composed;
}

static bool compose_lines(Composer *composer, const Directive *directive, Problem *problem) {
    int count = 1;
    bool stretches = false;
    if (!composer_number(composer, directive, NULL, 1, MOST_LINES, &count, problem) ||
        !composer_flag(composer, directive, "stretch", &stretches, problem)) {
        return false;
    }
    flow_space(composer->flow, SPACE_LINES, count * WRITING_LINE_MM, stretches);
    return true;
}

static bool compose_room(Composer *composer, const Directive *directive, Problem *problem) {
    const SpaceKind *kind = directive_data(directive);
    int height_mm = *kind == SPACE_BLANK ? 5 : 40;
    bool stretches = false;
    bool dots = false;
    if (!composer_number(composer, directive, NULL, 0, TALLEST_SPACE_MM, &height_mm, problem) ||
        !composer_flag(composer, directive, "stretch", &stretches, problem) ||
        !composer_flag(composer, directive, "dots", &dots, problem)) {
        return false;
    }
    flow_space(composer->flow, dots ? SPACE_DOTS : *kind, composer_scaled_mm(composer, height_mm),
               stretches);
    return true;
}

static bool compose_page_break(Composer *composer, const Directive *directive G_GNUC_UNUSED,
                               Problem *problem G_GNUC_UNUSED) {
    flow_page_break(composer->flow);
    return true;
}

static bool compose_contents(Composer *composer, const Directive *directive, Problem *problem) {
    int depth = 2;
    if (!composer_number(composer, directive, NULL, 1, 4, &depth, problem)) {
        return false;
    }
    flow_contents(composer->flow, depth);
    return true;
}

static const char *const SPACE_KEYS[] = {"stretch", NULL};

static const DirectiveType DIRECTIVES[] = {
    {"note", ARGUMENT_OPTIONAL, true, NULL, compose_callout, &(const CalloutKind){CALLOUT_NOTE}},
    {"rule", ARGUMENT_OPTIONAL, true, NULL, compose_callout, &(const CalloutKind){CALLOUT_RULE}},
    {"aside", ARGUMENT_OPTIONAL, true, NULL, compose_callout, &(const CalloutKind){CALLOUT_ASIDE}},
    {"together", ARGUMENT_NONE, true, NULL, compose_together, NULL},
    {"small", ARGUMENT_NONE, true, NULL, compose_small, NULL},
    {"lead", ARGUMENT_NONE, true, NULL, compose_lead, NULL},
    {"table", ARGUMENT_NONE, true, KEYS("grid", "wide", "heading", "row-height"), compose_table,
     NULL},
    {"row", ARGUMENT_NONE, true, KEYS("across"), compose_row, NULL},
    {"beside", ARGUMENT_NONE, true, KEYS("percent", "right"), compose_beside, NULL},
    {"columns", ARGUMENT_OPTIONAL, true, NULL, compose_columns, NULL},
    {"lines", ARGUMENT_OPTIONAL, false, SPACE_KEYS, compose_lines, NULL},
    {"box", ARGUMENT_OPTIONAL, false, KEYS("stretch", "dots"), compose_room,
     &(const SpaceKind){SPACE_BOX}},
    {"space", ARGUMENT_OPTIONAL, false, SPACE_KEYS, compose_room, &(const SpaceKind){SPACE_BLANK}},
    {"page-break", ARGUMENT_NONE, false, NULL, compose_page_break, NULL},
    {"contents", ARGUMENT_OPTIONAL, false, NULL, compose_contents, NULL},
    {0},
};

const Vocabulary PAGE_VOCABULARY = {.directives = DIRECTIVES};
