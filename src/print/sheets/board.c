/* A board to play on comes first. Its notes take what is left, and say less when that is little. */
#include "print/sheets/form.h"

#include "print/figure/board.h"
#include "print/figure/ink.h"
#include "print/sheets/track.h"
#include "print/sheets/wording.h"

#include <math.h>

#define LEAST_BOARD_MM 40.0
#define LEAST_ANCHOR_GAP_MM 1.9
#define LEAST_SPOT_GAP_MM 9.0
#define LEAST_BOX_MM 4.6
#define NOTE_PT 8.8
#define FOOTER_PT 8.3
#define LEAST_NOTES_WIDTH_MM 34.0

typedef enum { NOTES_ALL, NOTES_AFTERWARDS, NOTES_RULES, NOTES_TRACK, NOTES_NONE } Detail;

typedef struct {
    Form form;
    const RuleSet *rules;
    GArray *track; /* of TrackBox */
    bool has_track, typing;
} Board;

/* What differs between the two games' boards. */
typedef struct {
    /* The length of a panel that the playing area would like, given its breadth. */
    double (*play_length)(double length_mm, double breadth_mm);
    void (*draw_play)(const Board *board, Rect area);
    GArray *(*track)(const RuleSet *rules, bool mono);
    /* The least side of a board on which the anchors or spots are not too close. */
    double (*crowded_mm)(const RuleSet *rules);
} BoardKind;

static const char *player_label(Player player) {
    return player == PLAYER_FIRST ? "First" : "Second";
}

static double circle_length(double length_mm, double breadth_mm) {
    return fmin(length_mm, breadth_mm);
}

/* How far in from the side of a square its circle is, at `depth` from the top. */
static double corner_width(double side, double depth) {
    return side / 2 - sqrt(fmax(0, depth * (side - depth)));
}

/* A name goes in the corner above the circle, and a score in the one below. */
static void draw_corners(const Board *board, Rect area, Player player) {
    const Form *form = &board->form;
    double side = fmin(area.width, area.height);
    double unit = fmin(form->scale, side / 125);
    double width = corner_width(side, 10.5 * unit) + (area.width - side) / 2 - 4 * unit;
    bool left = player == PLAYER_FIRST;
    double edge = left ? area.x : area.x + area.width;
    double inward = left ? 1 : -1;
    Align align = left ? ALIGN_LEFT : ALIGN_RIGHT;
    Colour ink = ink_player(player, form->mono);
    TextStyle style = form_bold(fmax(5, 9 * unit), ink);
    double top = area.y + (area.height - side) / 2;
    width = fmin(width, 60 * unit);
    form_rule(form, (Vec){left ? edge : edge - width, top + 8.5 * unit}, width);
    text_draw(form->scene, player_label(player), style, (Vec){edge, top + 12.3 * unit}, align);
    ink_sample(form->scene, (Vec){edge + inward * 4.7 * unit, top + 15.5 * unit}, 9 * unit, player,
               form->mono);
    Rect box = {left ? edge : edge - 15 * unit, top + side - 12 * unit, 15 * unit, 11 * unit};
    scene_stroke_rect(form->scene, box, 1.2 * unit, ink, (Pen){.width = 0.25 * unit});
    text_draw(form->scene, "Score", style, (Vec){edge, box.y - 1.5 * unit}, align);
}

static void draw_circle(const Board *board, Rect area) {
    g_autoptr(Scene) figure = board_figure(board->rules, area.width, area.height);
    scene_place(board->form.scene, figure, (Vec){area.x, area.y}, 1);
    draw_corners(board, area, PLAYER_FIRST);
    draw_corners(board, area, PLAYER_SECOND);
}

static GArray *token_track(const RuleSet *rules, bool mono) {
    return track_of_tokens(&rules->tokens, mono);
}

static double crowded_circle_mm(const RuleSet *rules) {
    return rules->anchors * LEAST_ANCHOR_GAP_MM / G_PI;
}

static double field_length(double length_mm, double breadth_mm G_GNUC_UNUSED) {
    return (length_mm > 110 ? 0.78 : 0.88) * length_mm;
}

static void draw_field(const Board *board, Rect area) {
    const Form *form = &board->form;
    double share = (area.width + 4) / (area.width > 110 ? 3 : 2);
    double baseline = area.y + 7 * form->scale;
    for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++) {
        form_field(form, player_label(player), ink_player(player, form->mono),
                   (Vec){area.x + (player - PLAYER_FIRST) * share, baseline}, share - 4);
    }
    if (area.width > 110) {
        form_field(form, "Winner", colour_grey(0), (Vec){area.x + 2 * share, baseline}, share - 4);
    }
    Rect field = {area.x, baseline + 3 * form->scale, area.width, area.height - 10 * form->scale};
    g_autoptr(Scene) figure = board_figure(board->rules, field.width, field.height);
    scene_stroke_rect(form->scene, field, 3 * form->scale, colour_grey(0.6),
                      (Pen){.width = HAIRLINE_MM});
    scene_place(form->scene, figure, (Vec){field.x, field.y}, 1);
}

static double crowded_field_mm(const RuleSet *rules) {
    return sqrt(rules->spots) * LEAST_SPOT_GAP_MM;
}

static const BoardKind *kind_of(const RuleSet *rules) {
    static const BoardKind kinds[GAME_KIND_COUNT] = {
        [GAME_LACUNA] = {circle_length, draw_circle, token_track, crowded_circle_mm},
        [GAME_SPROUTS] = {field_length, draw_field, track_of_moves, crowded_field_mm}};
    return &kinds[rules->kind];
}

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

static double draw_track(const Form *form, const RuleSet *rules, Scene *track, Detail detail,
                         double width) {
    double y = 0;
    if (detail < NOTES_TRACK) {
        y = 0.8 + form_draw_note(form, wording_track_title(rules), (Vec){0, 0}, width, NOTE_PT);
    }
    scene_place(form->scene, track, (Vec){0, y}, 1);
    return y + scene_height_mm(track);
}

/* The notes as a picture as tall as they need. `track` may be NULL. */
static Scene *make_notes(const Board *board, Scene *track, Detail detail, double width) {
    const RuleSet *rules = board->rules;
    g_autoptr(Scene) contents = scene_new(width, 0);
    Form form = {contents, board->form.scale, board->form.mono};
    Rect area = {0, track ? draw_track(&form, rules, track, detail, width) : 0, width, 0};
    if (detail <= NOTES_RULES) {
        Prose *words[] = {wording_reminder(rules, 0), wording_reminder(rules, 1),
                          wording_reminder(rules, 2)};
        area.y = draw_band(&form, words, REMINDER_COUNT, NOTE_PT, area);
    }
    Prose *footer[2];
    int count = 0;
    if (track && detail == NOTES_ALL) {
        footer[count++] = wording_track(rules);
    }
    if (board->typing && detail <= NOTES_AFTERWARDS) {
        footer[count++] = wording_afterwards(rules);
    }
    if (count > 0) {
        area.y = draw_band(&form, footer, count, FOOTER_PT, area);
    }
    return form_cut(contents, area.y);
}

/* NULL when there is no track, or it is too long to share the box. */
static Scene *fit_track(const Board *board, double width, double height) {
    double scale = board->form.scale;
    double most = is_broad(&board->form, width) ? fmax(0.3 * height, 11 * scale) : 0.45 * height;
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
    g_autofree char *detail = wording_rules(board->rules);
    return form_masthead(&board->form, game_kind_title(board->rules->kind), detail, area);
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

static void draw_upright(Board *board, double width, double height) {
    double gap = 2 * board->form.scale;
    double top = height > 60 ? draw_masthead(board, (Rect){0, 0, width, height}) + gap / 2 : 0;
    double wanted = kind_of(board->rules)->play_length(height - top, width);
    double unwanted = height - top - gap - wanted;
    g_autoptr(Scene) notes = larger_notes(board, width, unwanted);
    notes = notes ? notes : fit_notes(board, width, unwanted + GIVE * wanted);
    double notes_height = notes ? scene_height_mm(notes) : 0;
    double play_height = height - top - (notes_height > 0 ? notes_height + gap : 0);
    kind_of(board->rules)->draw_play(board, (Rect){0, top, width, play_height});
    if (notes) {
        scene_place(board->form.scene, notes, (Vec){0, height - notes_height}, 1);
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

static void draw_wide(Board *board, double width, double height, double play_width) {
    double gap = 6 * board->form.scale;
    Rect side = {play_width + gap, 0, width - play_width - gap, height};
    double top = draw_masthead(board, side) + gap / 2;
    g_autoptr(Scene) notes = fill_column(board, side.width, height - top);
    kind_of(board->rules)->draw_play(board, (Rect){0, 0, play_width, height});
    if (notes) {
        scene_place(board->form.scene, notes, (Vec){side.x, top}, 1);
    }
}

static Board board_draw(const RuleSet *rules, double width, double height, PanelOptions options) {
    Board board = {.form = form_new(width, height, options.mono),
                   .rules = rules,
                   .track = kind_of(rules)->track(rules, options.mono),
                   .typing = options.typing};
    double wanted = kind_of(rules)->play_length(width, height);
    double play_width = CLAMP(width - 68 * board.form.scale, (1 - GIVE) * wanted, wanted);
    if (width > 1.1 * height && width - play_width > LEAST_NOTES_WIDTH_MM) {
        draw_wide(&board, width, height, play_width);
    } else {
        draw_upright(&board, width, height);
    }
    return board;
}

Scene *board_panel(const RuleSet *rules, double width_mm, double height_mm, PanelOptions options) {
    Board board = board_draw(rules, width_mm, height_mm, options);
    g_array_unref(board.track);
    return board.form.scene;
}

static void add_track_page(Pages *pages, const Board *board, Paper paper) {
    Rect area = form_page_area(paper);
    Board page = {.form = form_new(area.width, area.height, paper.mono), .rules = board->rules};
    g_autoptr(Scene) panel = page.form.scene;
    double y = draw_masthead(&page, (Rect){0, 0, area.width, area.height}) + 2;
    Prose *words[] = {wording_track_title(board->rules), wording_track(board->rules)};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        y += 2 + form_draw_note(&page.form, words[i], (Vec){0, y}, area.width, NOTE_PT);
    }
    g_autoptr(Scene) track = track_figure(board->track, area.width, area.height - y, 13, 0);
    if (track) {
        scene_place(panel, track, (Vec){0, y}, 1);
        form_add_page(pages, paper, (SheetGrid){0}, panel);
    }
}

/* A whole page is the best that can be done, so only several to a page can be too crowded. */
static double least_board_mm(const RuleSet *rules, bool several) {
    double crowded = kind_of(rules)->crowded_mm(rules);
    return several ? fmax(LEAST_BOARD_MM, ceil(crowded)) : LEAST_BOARD_MM;
}

Pages *board_pages(const RuleSet *rules, Paper paper, const BoardOptions *options,
                   Problem *problem) {
    bool several = options->grid.columns > 1 || options->grid.rows > 1;
    if (!form_grid_fits(paper, options->grid, least_board_mm(rules, several), "boards", problem)) {
        return NULL;
    }
    g_autofree char *title = g_strdup_printf("%s board", game_kind_title(rules->kind));
    Pages *pages = pages_new(title);
    Rect area = form_grid_panel(paper, options->grid);
    if (options->bare) {
        g_autoptr(Scene) figure = board_figure(rules, area.width, area.height);
        form_add_page(pages, paper, options->grid, figure);
        return pages;
    }
    Board board = board_draw(rules, area.width, area.height, (PanelOptions){paper.mono, true});
    form_add_page(pages, paper, options->grid, board.form.scene);
    if (!several && !board.has_track && board.track->len > 0) {
        add_track_page(pages, &board, paper);
    }
    scene_unref(board.form.scene);
    g_array_unref(board.track);
    return pages;
}
