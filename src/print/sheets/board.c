/* A board to play on comes first. Its notes take what is left, and say less when that is little. */
#include "print/sheets/blank.h"

#include "press/scene/transform.h"
#include "print/figure/board.h"
#include "print/sheets/leading.h"

#define LEAST_BOARD_MM 40.0
#define LEAST_BOX_MM 4.6
#define NOTE_PT 8.8
#define FOOTER_PT 8.3
#define LEAST_NOTES_WIDTH_MM 34.0

typedef enum { NOTES_ALL, NOTES_RULES, NOTES_BRIEF, NOTES_TRACK, NOTES_NONE } Detail;

typedef struct {
    Form form;
    const RuleSet *rules;
    const BlankSheets *look;
    GArray *track; /* of TrackBox */
    SheetNames names;
    bool has_track, typing;
} Board;

static bool is_broad(const Form *form, double width) {
    return width > 110 * form->scale;
}

/* Takes the paragraphs and sets them under a rule: side by side if they can be, or else stacked.
 * Returns how far down they reach. */
static double draw_band(const Form *form, Prose *const *words, int count, double size_pt,
                        Rect area) {
    bool across = is_broad(form, area.width);
    double gutter = 5 * form->scale;
    double pad = (across ? 1.6 : 3) * form->scale;
    double column = across ? (area.width + gutter) / count - gutter : area.width;
    double bottom = area.y + pad;
    form_rule(form, (Vec){0, bottom}, area.width);
    for (int i = 0; i < count; i++) {
        Vec at = across ? (Vec){i * (column + gutter), area.y + 2 * pad}
                        : (Vec){0, bottom + (i == 0 ? pad : 0.7 * pad)};
        bottom = fmax(bottom, at.y + form_draw_note(form, words[i], at, column, size_pt));
    }
    return bottom;
}

/* The notes as a picture as tall as they need. `track` may be NULL. */
static Scene *make_notes(const Board *board, Scene *track, Detail detail, double width) {
    const RuleSet *rules = board->rules;
    g_autoptr(Scene) contents = scene_new(width, 0);
    Form form = {contents, board->form.scale, board->form.mono};
    Rect area = {0, 0, width, 0};
    if (track && detail < NOTES_TRACK) {
        Prose *title = board->look->words(rules, WORDS_TRACK_TITLE);
        area.y = 0.8 + form_draw_note(&form, title, (Vec){0, 0}, width, NOTE_PT);
    }
    if (track) {
        scene_place(contents, track, (Vec){0, area.y}, 1);
        area.y += scene_height_mm(track);
    }
    if (detail <= NOTES_RULES) {
        Prose *words[] = {board->look->words(rules, WORDS_TURN),
                          board->look->words(rules, WORDS_LINES),
                          board->look->words(rules, WORDS_END)};
        area.y = draw_band(&form, words, G_N_ELEMENTS(words), NOTE_PT, area);
    }
    Prose *footer[2] = {NULL, NULL};
    if (detail == NOTES_ALL) {
        footer[0] = board->look->words(rules, WORDS_ADVICE);
        footer[1] = board->typing ? board->look->words(rules, WORDS_AFTERWARDS) : NULL;
    } else if (detail <= NOTES_BRIEF && board->typing) {
        footer[0] = board->look->words(rules, WORDS_BRIEF);
    }
    if (footer[0]) {
        area.y = draw_band(&form, footer, footer[1] ? 2 : 1, FOOTER_PT, area);
    }
    return form_cut(contents, area.y);
}

/* NULL when there is no track, or it is too long to share the box. */
static Scene *fit_track(const Board *board, double width, double height) {
    double scale = board->form.scale;
    double most = is_broad(&board->form, width) ? fmax(0.3 * height, 21 * scale) : 0.45 * height;
    return board->track->len == 0
               ? NULL
               : track_figure(board->track, width, fmin(most, height), 10.5 * scale, LEAST_BOX_MM);
}

/* The fullest notes that fit the box, or NULL. A long track is left for a page of its own. */
static Scene *fit_notes(Board *board, double width, double height) {
    g_autoptr(Scene) track = fit_track(board, width, height);
    for (Detail detail = NOTES_ALL; detail < NOTES_NONE; detail++) {
        g_autoptr(Scene) notes = make_notes(board, track, detail, width);
        if (scene_height_mm(notes) <= height + 1e-6) {
            board->has_track = track != NULL;
            return g_steal_pointer(&notes);
        }
    }
    return NULL;
}

static double draw_masthead(const Board *board, Rect area) {
    g_autofree char *detail = board->look->rules_line(board->rules);
    return leading_draw_transom(&board->form, game_kind_title(board->rules->kind), detail,
                                &board->names, area);
}

/* The playing area gives up this share of its length, if need be, for the notes. */
#define GIVE 0.12

/* Height that the playing area does not want goes to larger type. NULL when there is none. */
static Scene *larger_notes(Board *board, double width, double height) {
    static const double enlargements[] = {1.15, 1.1, 1.05};
    g_autoptr(Scene) track = fit_track(board, width, height);
    for (size_t i = 0; i < G_N_ELEMENTS(enlargements) && (track || board->track->len == 0); i++) {
        Board larger = *board;
        larger.form.scale *= enlargements[i];
        g_autoptr(Scene) notes = make_notes(&larger, track, NOTES_ALL, width);
        if (scene_height_mm(notes) <= height) {
            board->has_track = track != NULL;
            return g_steal_pointer(&notes);
        }
    }
    return NULL;
}

static void draw_upright(Board *board, Rect area) {
    double gap = 2 * board->form.scale;
    double top = area.height > 60 ? draw_masthead(board, area) + gap / 2 : 0;
    double wanted = board->look->area->length(area.height - top, area.width);
    double unwanted = area.height - top - gap - wanted;
    g_autoptr(Scene) notes = larger_notes(board, area.width, unwanted);
    notes = notes ? notes : fit_notes(board, area.width, unwanted + GIVE * wanted);
    double notes_height = notes ? scene_height_mm(notes) : 0;
    double play_height = area.height - top - (notes_height > 0 ? notes_height + gap : 0);
    board->look->area->draw(&board->form, board->rules, &board->names,
                            (Rect){area.x, area.y + top, area.width, play_height});
    if (notes) {
        scene_place(board->form.scene, notes, (Vec){area.x, area.y + area.height - notes_height},
                    1);
    }
}

/* A column beside the board often has height to spare, which larger type takes up. */
static Scene *fill_column(Board *board, double width, double height) {
    g_autoptr(Scene) usual = fit_notes(board, width, height);
    Board larger = *board;
    double spare = usual && scene_height_mm(usual) > 0 ? height / scene_height_mm(usual) : 1;
    larger.form.scale *= CLAMP(0.94 * sqrt(spare), 1, 1.2);
    g_autoptr(Scene) notes = fit_notes(&larger, width, height);
    bool says_as_much = notes && usual && larger.has_track == board->has_track &&
                        scene_height_mm(notes) > scene_height_mm(usual);
    return says_as_much ? g_steal_pointer(&notes) : g_steal_pointer(&usual);
}

static void draw_wide(Board *board, Rect area, double play_width) {
    double gap = 6 * board->form.scale;
    Rect side = {area.x + play_width + gap, area.y, area.width - play_width - gap, area.height};
    double top = draw_masthead(board, side) + gap / 2;
    g_autoptr(Scene) notes = fill_column(board, side.width, side.height - top);
    area.width = play_width;
    board->look->area->draw(&board->form, board->rules, &board->names, area);
    if (notes) {
        scene_place(board->form.scene, notes, (Vec){side.x, side.y + top}, 1);
    }
}

static Board board_draw(const RuleSet *rules, double width, double height, PanelOptions options) {
    Board board = {.form = form_new(width, height, options.mono),
                   .rules = rules,
                   .look = blank_sheets(rules),
                   .track = blank_sheets(rules)->track(rules, options.mono),
                   .names = options.names,
                   .typing = options.typing};
    Rect area = rect_grown((Rect){0, 0, width, height}, -leading_margin_mm(&board.form));
    double wanted = board.look->area->length(area.width, area.height);
    double play_width = CLAMP(area.width - 68 * board.form.scale, (1 - GIVE) * wanted, wanted);
    leading_draw_border(&board.form);
    if (width > 1.1 * height && area.width - play_width > LEAST_NOTES_WIDTH_MM) {
        draw_wide(&board, area, play_width);
    } else {
        draw_upright(&board, area);
    }
    return board;
}

Scene *board_panel(const RuleSet *rules, double width_mm, double height_mm, PanelOptions options) {
    Board board = board_draw(rules, width_mm, height_mm, options);
    g_array_unref(board.track);
    return board.form.scene;
}

/* NULL when even a page is too small. */
static Scene *track_page(const Board *board, Paper paper) {
    Rect area = form_page_area(paper);
    Form form = form_new(area.width, area.height, paper.mono);
    g_autoptr(Scene) panel = form.scene;
    g_autofree char *detail = board->look->rules_line(board->rules);
    double y = 2 + form_masthead(&form, game_kind_title(board->rules->kind), detail,
                                 (Rect){0, 0, area.width, area.height});
    for (BoardWords which = WORDS_TRACK_TITLE; which <= WORDS_TRACK; which++) {
        Prose *words = board->look->words(board->rules, which);
        y += words ? 2 + form_draw_note(&form, words, (Vec){0, y}, area.width, NOTE_PT) : 0;
    }
    g_autoptr(Scene) track =
        track_figure(board->track, area.width, area.height - y, 13, LEAST_BOX_MM);
    if (!track) {
        return NULL;
    }
    scene_place(panel, track, (Vec){0, y}, 1);
    return g_steal_pointer(&panel);
}

/* Each board of a grid has a back of its own, unless it is too small to hold one. */
static void add_back(Pages *pages, const RuleSet *rules, Paper paper, SheetGrid grid) {
    Rect area = form_grid_panel(paper, grid);
    g_autoptr(Scene) back = board_back(rules, area.width, area.height, paper.mono);
    if (!back && (grid.columns > 1 || grid.rows > 1)) {
        add_back(pages, rules, paper, (SheetGrid){0});
        return;
    }
    back = back ? back : scene_new(area.width, area.height);
    form_add_page(pages, paper, grid, back);
}

static void add_side(Pages *pages, const RuleSet *rules, Paper paper, const BoardOptions *options,
                     Scene *panel) {
    form_add_page(pages, paper, options->grid, panel);
    if (options->backed) {
        add_back(pages, rules, paper, options->grid);
    }
}

Pages *board_pages(const RuleSet *rules, Paper paper, const BoardOptions *options,
                   Problem *problem) {
    bool several = options->grid.columns > 1 || options->grid.rows > 1;
    /* A whole page is the best that can be done, so only several to a page can be too crowded. */
    double crowded = several ? ceil(blank_sheets(rules)->area->crowded_mm(rules)) : 0;
    if (!form_grid_fits(paper, options->grid, fmax(LEAST_BOARD_MM, crowded), "boards", problem)) {
        return NULL;
    }
    g_autofree char *title = g_strdup_printf("%s board", game_kind_title(rules->kind));
    Pages *pages = pages_new(title);
    Rect area = form_grid_panel(paper, options->grid);
    if (options->bare) {
        g_autoptr(Scene) figure = board_figure(rules, area.width, area.height);
        add_side(pages, rules, paper, options, figure);
        return pages;
    }
    Board board = board_draw(rules, area.width, area.height,
                             (PanelOptions){paper.mono, true, options->names});
    add_side(pages, rules, paper, options, board.form.scene);
    g_autoptr(Scene) track =
        !several && !board.has_track && board.track->len > 0 ? track_page(&board, paper) : NULL;
    if (track) {
        add_side(pages, rules, paper, options, track);
    }
    scene_unref(board.form.scene);
    g_array_unref(board.track);
    return pages;
}
