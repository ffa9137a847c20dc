/* Tokens are equal squares, so that none can be told by touch. They share their edges, and every
 * edge is printed from end to end, so that each piece still shows its lines after any cut. */
#include "base/words.h"
#include "games/lacuna/look/dice.h"
#include "games/lacuna/look/token.h"
#include "press/scene/replay.h"
#include "print/figure/ink.h"
#include "print/sheets/form.h"

#define LARGEST_TOKEN_MM 37.0
#define USUAL_TOKEN_MM 23.0
#define SMALLEST_TOKEN_MM 19.0
#define TICK_MM 2.5
#define FACE_CLASS "token"

typedef struct {
    const TokenBag *bag;
    int count; /* in one bag */
    int columns;
    double size_mm;
    bool mono;
    Scene *faces[MAX_ANCHORS + 1]; /* by value, made when first needed */
} Cutting;

static void cutting_clear(Cutting *cutting) {
    for (int value = 0; value <= MAX_ANCHORS; value++) {
        g_clear_pointer(&cutting->faces[value], scene_unref);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cutting, cutting_clear)

static int rows_for(const Cutting *cutting, int count) {
    return (count + cutting->columns - 1) / cutting->columns;
}

/* No more than those rows need, which makes the block as near a rectangle as it can be. */
static int columns_for(const Cutting *cutting, int count) {
    int rows = MAX(rows_for(cutting, count), 1);
    return MAX((count + rows - 1) / rows, 1);
}

static double block_height(const Cutting *cutting, int count) {
    return rows_for(cutting, count) * cutting->size_mm + 2 * TICK_MM;
}

static void set_columns(Cutting *cutting, int columns, double width_mm) {
    cutting->columns = MAX(columns, 1);
    cutting->size_mm = fmin(LARGEST_TOKEN_MM, (width_mm - 2 * TICK_MM) / cutting->columns);
}

/* The largest tokens at which a bag fits the box; the usual size when none does. */
static Cutting plan_cutting(const TokenBag *bag, double width_mm, double height_mm, bool mono) {
    Cutting cutting = {.bag = bag, .count = token_bag_total(bag), .mono = mono};
    double across = width_mm - 2 * TICK_MM;
    for (int columns = (int)ceil(across / LARGEST_TOKEN_MM); across / columns >= SMALLEST_TOKEN_MM;
         columns++) {
        set_columns(&cutting, columns, width_mm);
        if (block_height(&cutting, cutting.count) <= height_mm) {
            return cutting;
        }
    }
    set_columns(&cutting, (int)(across / USUAL_TOKEN_MM), width_mm);
    return cutting;
}

static void draw_cuts(Scene *scene, const Cutting *cutting, int count) {
    int rows = rows_for(cutting, count);
    int columns = columns_for(cutting, count);
    int in_last_row = count - (rows - 1) * columns;
    double size = cutting->size_mm;
    g_autoptr(Path) cuts = path_new();
    for (int row = 0; row <= rows; row++) {
        int length = row == rows ? in_last_row : columns;
        path_move(cuts, (Vec){0, TICK_MM + row * size});
        path_line(cuts, (Vec){2 * TICK_MM + length * size, TICK_MM + row * size});
    }
    for (int column = 0; column <= columns; column++) {
        int length = column <= in_last_row ? rows : rows - 1;
        path_move(cuts, (Vec){TICK_MM + column * size, 0});
        path_line(cuts, (Vec){TICK_MM + column * size, 2 * TICK_MM + length * size});
    }
    scene_stroke(scene, cuts, paint_solid(colour_grey(0.3)),
                 (Pen){.width = HAIRLINE_MM, .dash = 1.6, .gap = 0.9, .flat_ends = true});
}

/* `count` tokens from `first`. With several bags, `set` marks each token with its own. */
static Scene *draw_block(Cutting *cutting, int first, int count, int set) {
    double size = cutting->size_mm;
    int columns = columns_for(cutting, count);
    Scene *scene = scene_new(columns * size + 2 * TICK_MM, block_height(cutting, count));
    g_autofree char *mark = g_strdup_printf("%d", set);
    TextStyle small = text_style(FONT_HEADING, 7);
    for (int i = 0; i < count; i++) {
        int value = dice_box_value(cutting->bag, first + i);
        int row = i / columns;
        Vec corner = {TICK_MM + (i % columns) * size, TICK_MM + row * size};
        if (!cutting->faces[value]) {
            cutting->faces[value] = token_figure(value, size, cutting->mono);
        }
        scene_begin_group(scene, (GroupLabel){.class_name = FACE_CLASS});
        scene_place(scene, cutting->faces[value], corner, 1);
        scene_end(scene);
        if (set > 0) {
            text_draw(scene, mark, small, (Vec){corner.x + 0.96 * size, corner.y + 0.96 * size},
                      ALIGN_RIGHT);
        }
    }
    draw_cuts(scene, cutting, count);
    return scene;
}

Scene *token_panel(const TokenBag *bag, double width_mm, bool mono) {
    g_auto(Cutting) cutting = plan_cutting(bag, width_mm, 0, mono);
    return draw_block(&cutting, 0, cutting.count, 0);
}

GArray *track_of_tokens(const TokenBag *bag, bool mono) {
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(TrackBox));
    DicePlan plan = dice_plan(bag);
    int runs = 0;
    for (int i = 0; i < plan.boxes; i++) {
        TrackBox box = {.number = dice_box_value(bag, i)};
        g_autofree char *label = dice_box_label(&plan, i);
        runs += i > 0 && dice_box_value(bag, i - 1) != box.number;
        g_strlcpy(box.under, label, sizeof box.under);
        box.tint = ink_tint(token_colour(box.number, mono), mono ? 0.12 * (runs % 2) : 0.17);
        g_array_append_val(boxes, box);
    }
    return boxes;
}

Scene *tally_panel(const TokenBag *bag, double width_mm, bool mono) {
    g_autoptr(GArray) boxes = track_of_tokens(bag, mono);
    return track_figure(boxes, width_mm, INFINITY, boxes->len > 100 ? 8.5 : 12, 0);
}

static void add_introduction(Flow *flow, const TokenBag *bag, int sets) {
    int total = token_bag_total(bag);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s %d %s", sets > 1 ? "Each set has" : "The bag has", total,
                    words_plural(total, "token", "tokens"));
    const char *joint = ": ";
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        if (bag->count[value] > 0) {
            g_string_append_printf(text, "%s%d of value\u00a0%d", joint, bag->count[value], value);
            joint = ", ";
        }
    }
    g_string_append(text, sets > 1 ? ". The small number in a corner is the token’s set" : "");
    g_string_append(text, ". Cut along the dashed lines, and put the tokens in a bag or a cup. "
                          "A token’s value is the number of strands that you draw.");
    flow_heading(flow, 1, prose_of("Lacuna tension tokens"), NULL);
    flow_paragraph(flow, prose_of(text->str), PARAGRAPH_BODY);
}

static void add_dice_method(Flow *flow, const TokenBag *bag) {
    g_autofree char *method = dice_method_text(bag);
    g_autoptr(Scene) tally = tally_panel(bag, flow_width_mm(flow), flow_paper(flow).mono);
    flow_begin_together(flow);
    flow_heading(flow, 3, prose_of("No scissors? Use a die"), NULL);
    flow_paragraph(flow, prose_printf("%s The odds are exactly the same as with the bag.", method),
                   PARAGRAPH_SMALL);
    flow_picture(flow, tally, (PictureOptions){.description = "The token tally"});
    flow_end(flow);
}

/* A bag too big for a page is cut into blocks, the first of which shares the heading's page. */
static void add_set(Flow *flow, Cutting *cutting, int set, double first_height_mm) {
    double height = first_height_mm;
    for (int first = 0; first < cutting->count;) {
        int rows = MAX(1, (int)((height - 2 * TICK_MM) / cutting->size_mm));
        int count = MIN(rows * cutting->columns, cutting->count - first);
        g_autoptr(Scene) block = draw_block(cutting, first, count, set);
        flow_picture(flow, block,
                     (PictureOptions){.description = "Tokens to cut out", .exact_size = true});
        first += count;
        height = flow_page_height_mm(flow);
    }
}

typedef struct {
    Scene *page, *back;
} Backing;

/* A sheet turns over about its long edge. */
static void back_token(void *context, const Op *op, Transform to_page) {
    const Backing *backing = context;
    if (op->kind != OP_GROUP || g_strcmp0(op->group.class_name, FACE_CLASS) != 0) {
        return;
    }
    const Vec sheet = {scene_width_mm(backing->page), scene_height_mm(backing->page)};
    const Vec front = rect_centre(transform_rect(to_page, op->bounds));
    const Vec behind =
        sheet.x > sheet.y ? (Vec){front.x, sheet.y - front.y} : (Vec){sheet.x - front.x, front.y};
    scene_place(backing->page, backing->back,
                vec_step(behind, (Vec){1, 1}, -scene_width_mm(backing->back) / 2), 1);
}

/* The backs have no cut lines, which would show any slip between the two sides. */
static Pages *with_backs(const Pages *fronts, const Cutting *cutting) {
    Pages *pages = pages_new_like(fronts);
    g_autoptr(Scene) back = token_back(cutting->size_mm, cutting->mono);
    for (guint i = 0; i < fronts->scenes->len; i++) {
        Scene *front = fronts->scenes->pdata[i];
        g_autoptr(Scene) page = scene_new(scene_width_mm(front), scene_height_mm(front));
        scene_replay(front, TRANSFORM_NONE,
                     &(Visitor){.visit = back_token, .context = &(Backing){page, back}});
        pages_add(pages, front);
        pages_add(pages, page);
    }
    return pages;
}

static Pages *token_pages(const RuleSet *rules, Paper paper, int sets, bool backs,
                          Problem *problem) {
    const TokenBag *bag = &rules->tokens;
    if (bag->any) {
        problem_set(problem, PROBLEM_USAGE,
                    "these rules have no bag, so there are no tokens to cut out; players choose "
                    "any value on each turn");
        return NULL;
    }
    if (!form_grid_fits(paper, (SheetGrid){0}, 2 * USUAL_TOKEN_MM, "tokens", problem)) {
        return NULL;
    }
    PageSetup setup = page_setup(paper, DESIGN_SHEET, "Lacuna tension tokens");
    setup.glazed = true;
    g_autoptr(Flow) flow = flow_new(&setup);
    g_autoptr(Flow) trial = flow_cell(flow, flow_width_mm(flow));
    add_introduction(flow, bag, sets);
    add_dice_method(trial, bag);
    double gap = 1.5 * flow_leading_mm(flow);
    double below_heading = flow_page_height_mm(flow) - flow_height_mm(flow) - gap;
    double room = (below_heading - flow_height_mm(trial)) / sets - gap;
    g_auto(Cutting) cutting = plan_cutting(bag, flow_width_mm(flow), room, paper.mono);
    for (int set = 1; set <= sets; set++) {
        add_set(flow, &cutting, sets > 1 ? set : 0,
                set == 1 ? below_heading : flow_page_height_mm(flow));
    }
    add_dice_method(flow, bag);
    g_autoptr(Pages) fronts = flow_pages(flow);
    return backs ? with_backs(fronts, &cutting) : g_steal_pointer(&fronts);
}

int token_count(const RuleSet *rules) {
    return rules->tokens.any ? 0 : token_bag_total(&rules->tokens);
}

const CutOuts LACUNA_CUT_OUTS = {"tokens", "Tension tokens", "A bagful, to cut out.", token_count,
                                 token_pages};
