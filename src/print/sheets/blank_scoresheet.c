/* Everything printed on the blank sheet, from its headings to its result, is what gets typed. */
#include "print/figure/ink.h"
#include "print/sheets/blank.h"

#define LEAST_SHEET_MM 55.0
#define FIELD_MM 8.5
#define RESULT_MM 12.0
#define SPARE_LINE_MM 8.5

enum { OPEN_ENDED_TURNS = 30, OPEN_ENDED_LEAST_TURNS = 8 };
enum { LARGEST_FIGURE_MM = 56, LEAST_FIGURE_MM = 35 };

typedef struct {
    Form form;
    const RuleSet *rules;
    Rect free; /* what nothing has been drawn in yet */
} Scoresheet;

static void use_top(Scoresheet *sheet, double height) {
    sheet->free.y += height;
    sheet->free.height -= height;
}

static Scoresheet sheet_begin(const RuleSet *rules, double width, double height, bool mono) {
    Scoresheet sheet = {form_new(width, height, mono), rules, {0, 0, width, height}};
    g_autofree char *title = g_strdup_printf("%s scoresheet", game_kind_title(rules->kind));
    g_autofree char *detail = blank_sheets(rules)->rules_line(rules);
    use_top(&sheet, form_masthead(&sheet.form, title, detail, sheet.free) + 2 * sheet.form.scale);
    return sheet;
}

static void draw_headers(Scoresheet *sheet, const SheetNames *names) {
    const Form *form = &sheet->form;
    if (form_has_school(names)) {
        use_top(sheet,
                1 + form_school_line(form, names, (Vec){0, sheet->free.y - 1}, sheet->free.width));
    }
    g_auto(GStrv) headers = blank_headers(sheet->rules);
    Prose *line = prose_new();
    for (int i = 0; headers[i]; i++) {
        g_auto(GStrv) parts = g_strsplit(headers[i], " ", 2);
        prose_add(line, parts[0], PROSE_BOLD);
        prose_add(line, "\u00a0", PROSE_PLAIN);
        prose_add(line, parts[1], PROSE_PLAIN);
        prose_add(line, headers[i + 1] ? "\u2003\u2003" : "", PROSE_PLAIN);
    }
    use_top(sheet, form_draw_note(form, line, (Vec){0, sheet->free.y}, sheet->free.width, 10));

    static const char *const labels[] = {"First:", "Second:", "Date:", "Event:"};
    const char *const values[] = {names->players[0], names->players[1], names->date, names->event};
    int across = sheet->free.width > 220 * form->scale ? 4 : 2;
    double share = (sheet->free.width + 5) / across;
    double pitch = FIELD_MM * form->scale;
    for (int i = 0; i < 4; i++) {
        int row = i / across;
        Vec at = {(i % across) * share, sheet->free.y + (row + 0.85) * pitch};
        Player player = i < 2 ? player_of_turn(i) : NOBODY;
        form_field(form, labels[i], values[i], ink_player(player, form->mono), at, share - 5);
    }
    use_top(sheet, (4.0 / across + 0.3) * pitch);
}

static void draw_result(Scoresheet *sheet) {
    const Form *form = &sheet->form;
    Vec at = {0, sheet->free.y + 0.75 * RESULT_MM * form->scale};
    double width = fmin(50 * form->scale, 0.5 * sheet->free.width);
    TextStyle hint = text_style(FONT_BOOK, 8.5 * form->scale);
    hint.italic = true;
    form_field(form, "Result:", NULL, colour_grey(0), at, width);
    ink_text_fitted(form->scene, blank_sheets(sheet->rules)->result_hint, hint,
                    (Vec){width + 2, at.y}, sheet->free.width - width - 2, ALIGN_LEFT);
    use_top(sheet, RESULT_MM * form->scale);
}

/* A short game leaves room for the players' own remarks. */
static void draw_spare_lines(const Scoresheet *sheet) {
    int count = (int)((sheet->free.height - 4) / SPARE_LINE_MM);
    for (int i = 0; i < count && count >= 2; i++) {
        Vec at = {0, sheet->free.y + (i + 1) * SPARE_LINE_MM};
        if (i == 0) {
            form_field(&sheet->form, "Notes:", NULL, colour_grey(0), at, sheet->free.width);
        } else {
            form_rule(&sheet->form, at, sheet->free.width);
        }
    }
}

static Rect rows_area(const Scoresheet *sheet, Rect free) {
    free.height -= RESULT_MM * sheet->form.scale;
    return free;
}

static int capacity(const Scoresheet *sheet, Rect free) {
    return turns_capacity(sheet->rules, rows_area(sheet, free), sheet->form.scale);
}

/* Draws the notes beside or below the rows, if that leaves room for `rows` of them. */
static bool try_notes(Scoresheet *sheet, int rows, bool with_typing, double figure_mm) {
    const Form *form = &sheet->form;
    Rect left = sheet->free;
    bool beside = left.width > 1.25 * left.height;
    double gap = 7 * form->scale;
    double width = fmax(2.1 * figure_mm, beside ? 0.34 * left.width : (left.width - gap) / 2);
    double typing_width = beside ? width : left.width - gap - width;
    if (fmin(width, typing_width) < 50 * form->scale || width > 0.65 * left.width ||
        capacity(sheet, left) < rows) {
        return false;
    }
    g_autoptr(Scene) picture = worked_picture(form, sheet->rules, width, figure_mm);
    g_autoptr(Scene) typing =
        with_typing ? worked_typing(form, sheet->rules, typing_width) : scene_new(width, 0);
    double first = scene_height_mm(picture);
    double height =
        beside ? first + gap / 2 + scene_height_mm(typing) : fmax(first, scene_height_mm(typing));
    left.width -= beside ? width + gap : 0;
    left.height -= beside ? 0 : height + gap;
    if (height > sheet->free.height - gap / 4 || capacity(sheet, left) < rows) {
        return false;
    }
    Vec at =
        beside ? (Vec){left.width + gap, left.y + gap / 4} : (Vec){0, left.y + left.height + gap};
    scene_place(form->scene, picture, at, 1);
    scene_place(form->scene, typing,
                beside ? (Vec){at.x, at.y + first + gap / 2} : (Vec){width + gap, at.y}, 1);
    if (!beside) {
        form_rule(form, (Vec){0, at.y - gap / 2}, left.width);
    }
    sheet->free = left;
    return true;
}

static int least_rows(const RuleSet *rules) {
    int most = blank_sheets(rules)->most_turns(rules);
    return most > 0 ? most : OPEN_ENDED_LEAST_TURNS;
}

/* The picture is as large as leaves all the game's rows comfortable. At its smallest it need leave
 * only `rows`, and after that the words on typing go. */
static void draw_notes(Scoresheet *sheet, int rows, bool with_typing) {
    int comfortable = least_rows(sheet->rules) * 4 / 3;
    for (int figure_mm = LARGEST_FIGURE_MM; figure_mm > LEAST_FIGURE_MM; figure_mm -= 7) {
        if (try_notes(sheet, comfortable, with_typing, figure_mm * sheet->form.scale)) {
            return;
        }
    }
    double least_mm = LEAST_FIGURE_MM * sheet->form.scale;
    if (!try_notes(sheet, rows, with_typing, least_mm) && with_typing) {
        try_notes(sheet, rows, false, least_mm);
    }
}

static void draw_rows(Scoresheet *sheet, int first, int count, bool last) {
    if (count > 0) {
        Rect area = last ? rows_area(sheet, sheet->free) : sheet->free;
        use_top(sheet, turns_draw(&sheet->form, sheet->rules, area, first, count));
    }
    if (last) {
        draw_result(sheet);
        draw_spare_lines(sheet);
    }
}

/* With no bag there is no last turn, so the sheet has as many rows as suit it, in whole rounds. */
static int rows_wanted(const Scoresheet *sheet) {
    int most = blank_sheets(sheet->rules)->most_turns(sheet->rules);
    int fit = MIN(OPEN_ENDED_TURNS, capacity(sheet, sheet->free)) / 2 * 2;
    return most > 0 ? most : MAX(fit, OPEN_ENDED_LEAST_TURNS);
}

Scene *blank_scoresheet_panel(const RuleSet *rules, double width_mm, double height_mm,
                              PanelOptions options) {
    Scoresheet sheet = sheet_begin(rules, width_mm, height_mm, options.mono);
    g_autoptr(Scene) scene = sheet.form.scene;
    draw_headers(&sheet, &options.names);
    if (capacity(&sheet, sheet.free) < least_rows(rules)) {
        return NULL;
    }
    draw_notes(&sheet, least_rows(rules), options.typing);
    draw_rows(&sheet, 0, rows_wanted(&sheet), true);
    return g_steal_pointer(&scene);
}

/* The notes go on the first page, with as many rows as they leave room for. The rest of the rows
 * are shared evenly, so that no page has just a few. */
static void add_whole_pages(Pages *pages, const RuleSet *rules, Paper paper,
                            const SheetNames *names) {
    Rect area = form_page_area(paper);
    int total = 0;
    int done = 0;
    do {
        Scoresheet sheet = sheet_begin(rules, area.width, area.height, paper.mono);
        g_autoptr(Scene) scene = sheet.form.scene;
        bool opening = pages->scenes->len == 0;
        if (opening) {
            draw_headers(&sheet, names);
            draw_notes(&sheet, MIN(least_rows(rules), 4), true);
            total = rows_wanted(&sheet);
        }
        int room = MAX(capacity(&sheet, sheet.free), opening ? 0 : 1);
        int count = MIN(room, total - done);
        if (count < total - done && room > 0) {
            int pages_left = (total - done + room - 1) / room;
            count = opening ? MIN(room, (total + 1) / 2) : (total - done - 1) / pages_left + 1;
        }
        draw_rows(&sheet, done, count, done + count == total);
        form_add_page(pages, paper, (SheetGrid){0}, scene);
        done += count;
    } while (done < total);
}

Pages *blank_scoresheet_pages(const RuleSet *rules, Paper paper, SheetGrid grid,
                              const SheetNames *names, Problem *problem) {
    const SheetNames filled = names ? *names : (SheetNames){0};
    if (!form_grid_fits(paper, grid, LEAST_SHEET_MM, "scoresheets", problem)) {
        return NULL;
    }
    g_autofree char *title = g_strdup_printf("%s scoresheet", game_kind_title(rules->kind));
    g_autoptr(Pages) pages = pages_new(title);
    if (grid.columns <= 1 && grid.rows <= 1) {
        add_whole_pages(pages, rules, paper, &filled);
        return g_steal_pointer(&pages);
    }
    Rect area = form_grid_panel(paper, grid);
    g_autoptr(Scene) panel = blank_scoresheet_panel(rules, area.width, area.height,
                                                    (PanelOptions){paper.mono, true, filled});
    if (!panel) {
        problem_set(problem, PROBLEM_USAGE,
                    "a grid of %dx%d leaves too little room to write %d turns; choose a smaller "
                    "⟦grid⟧ or a larger ⟦paper⟧",
                    grid.columns, grid.rows, least_rows(rules));
        return NULL;
    }
    form_add_page(pages, paper, grid, panel);
    return g_steal_pointer(&pages);
}
