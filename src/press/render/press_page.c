/* Everything here is in points from the sheet's top left. One matrix at the start of the page turns
 * that into PDF's own coordinates, which run upwards. */
#include "press/render/formats.h"
#include "press/render/numbers.h"
#include "press/render/press.h"

#include <math.h>

enum { GLYPH_EM = 1000 };

static const double BLEED = 3 * POINTS_PER_MM;
static const double MARGIN = 10 * POINTS_PER_MM; /* from the trim to the sheet's edge */
static const double MARK_START = 4 * POINTS_PER_MM;
static const double MARK_END = 9 * POINTS_PER_MM;
static const double MARK_WIDTH = 0.25;
/* Fine black work prints over the other inks, so that no white shows if the plates are a little out
 * of line. Anything broader would let the colours beneath show through. */
static const double WIDEST_OVERPRINT = 1 * POINTS_PER_MM;
/* Four inks would blur fine work, so a colour this near to grey is taken as grey there. */
static const double NEARLY_GREY = 0.08;

typedef struct {
    Press *press;
    Rect trim;
    GString *content;
    GString *states, *patterns, *forms; /* the entries of its resources */
    GHashTable *listed;                 /* the numbers of the objects among them */
    GArray *grounds;
} PressSheet;

/* Writes an operator that uses an object, such as "/R7 gs". */
static void use_object(PressSheet *sheet, GString *resources, unsigned number,
                       const char *operator) {
    if (g_hash_table_add(sheet->listed, GUINT_TO_POINTER(number))) {
        g_string_append_printf(resources, "/R%u %u 0 R\n", number, number);
    }
    g_string_append_printf(sheet->content, "/R%u %s\n", number, operator);
}

static void use_state(PressSheet *sheet, const char *entries) {
    unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(sheet->press->states, entries));
    if (!number) {
        number = press_add_dictionary(sheet->press->document, entries);
        g_hash_table_insert(sheet->press->states, g_strdup(entries), GUINT_TO_POINTER(number));
    }
    use_object(sheet, sheet->states, number, "gs");
}

static void set_alpha(PressSheet *sheet, double alpha, bool stroking) {
    if (alpha < 1) {
        g_autoptr(GString) entries = g_string_new(stroking ? "/CA " : "/ca ");
        number_append(entries, alpha, 3);
        use_state(sheet, entries->str);
    }
}

static void set_colour(PressSheet *sheet, Colour colour, bool stroking, bool fine) {
    bool grey = colour_is_grey(colour, fine ? NEARLY_GREY : 0);
    Inks inks = grey ? inks_black_only(colour) : inks_matching(colour);
    press_operator(sheet->content, inks.amounts, INK_COUNT, stroking ? "K" : "k");
    set_alpha(sheet, colour.alpha, stroking);
    if (fine && grey && inks.amounts[INK_BLACK] == 1 && colour.alpha == 1) {
        use_state(sheet, "/OP true/op true/OPM 1");
    }
}

static Paint moved_gradient(Paint gradient, Transform transform) {
    gradient.from = transform_point(transform, gradient.from);
    gradient.to = transform_point(transform, gradient.to);
    gradient.radius *= transform_scale(transform);
    return gradient;
}

static double sheet_height(const PressSheet *sheet) {
    return sheet->trim.height + 2 * MARGIN;
}

static void set_gradient(PressSheet *sheet, const Op *op, Transform to_sheet) {
    bool stroking = op->kind == OP_STROKE;
    Paint gradient = moved_gradient(*op->shape.gradient, to_sheet);
    bool fades = false;
    for (int i = 1; i < gradient.stop_count; i++) {
        fades = fades || gradient.stops[i].colour.alpha != gradient.stops[0].colour.alpha;
    }
    if (fades) {
        Rect bounds = rect_grown(transform_rect(to_sheet, op->bounds), BLEED + 1);
        use_object(sheet, sheet->states, press_add_fade(sheet->press->document, &gradient, bounds),
                   "gs");
    } else {
        set_alpha(sheet, gradient.stops[0].colour.alpha, stroking);
    }
    /* A pattern takes no notice of the page's matrix. */
    gradient.from.y = sheet_height(sheet) - gradient.from.y;
    gradient.to.y = sheet_height(sheet) - gradient.to.y;
    g_string_append(sheet->content, stroking ? "/Pattern CS " : "/Pattern cs ");
    use_object(sheet, sheet->patterns, press_add_pattern(sheet->press->document, &gradient),
               stroking ? "SCN" : "scn");
}

/* Whichever ends of a span lie on the trim, or just beyond it, move out to the edge of the bleed.
 */
static void bleed_span(double *start, double *length, double trim_length) {
    const double touching = 0.05;
    double end = *start + *length;
    if (end > MARGIN + touching && *start < MARGIN + trim_length - touching) {
        *start = *start < MARGIN + touching ? fmin(*start, MARGIN - BLEED) : *start;
        end = end > MARGIN + trim_length - touching ? fmax(end, MARGIN + trim_length + BLEED) : end;
        *length = end - *start;
    }
}

static void add_rect(PressSheet *sheet, Rect rect) {
    press_operator(sheet->content, (const double[]){rect.x, rect.y, rect.width, rect.height}, 4,
                   "re");
}

/* The outline of a fill or a clip. A rectangle that reaches the page's edge is made to bleed. */
static void add_area(PressSheet *sheet, const Path *path, Transform to_sheet) {
    bool upright = fabs(to_sheet.axis.x * to_sheet.axis.y) < 1e-9;
    if (upright && path_is_rect(path)) {
        Rect rect = transform_rect(to_sheet, path_bounds(path));
        bleed_span(&rect.x, &rect.width, sheet->trim.width);
        bleed_span(&rect.y, &rect.height, sheet->trim.height);
        add_rect(sheet, rect);
    } else {
        press_path(sheet->content, path, to_sheet);
    }
}

static void set_pen(PressSheet *sheet, Pen pen, double scale) {
    press_operator(sheet->content, (const double[]){pen.width * scale}, 1,
                   pen.flat_ends ? "w 0 J" : "w");
    if (pen.gap > 0) {
        g_string_append_c(sheet->content, '[');
        press_operator(sheet->content, (const double[]){pen.dash * scale, pen.gap * scale}, 2,
                       "] 0 d");
    }
}

static void draw_shape(PressSheet *sheet, const Op *op, Transform to_sheet) {
    bool stroking = op->kind == OP_STROKE;
    double scale = transform_scale(to_sheet);
    g_string_append(sheet->content, "q\n");
    if (op->shape.gradient) {
        set_gradient(sheet, op, to_sheet);
    } else {
        set_colour(sheet, op->shape.colour, stroking,
                   stroking && op->shape.pen.width * scale <= WIDEST_OVERPRINT);
    }
    if (stroking) {
        set_pen(sheet, op->shape.pen, scale);
        press_path(sheet->content, op->shape.path, to_sheet);
    } else {
        add_area(sheet, op->shape.path, to_sheet);
    }
    g_string_append(sheet->content, stroking ? "S Q\n" : "f Q\n");
}

/* libharu cannot embed our fonts, so each glyph is an outline, stored once for the whole file. */
static unsigned glyph_form(Press *press, const Path *outline) {
    unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(press->glyph_forms, outline));
    if (!number) {
        Transform enlarge = {{GLYPH_EM, 0}, {0, 0}};
        g_autoptr(GString) content = g_string_new(NULL);
        press_path(content, outline, enlarge);
        g_string_append(content, "f");
        Rect bounds = rect_grown(transform_rect(enlarge, path_bounds(outline)), GLYPH_EM / 4.0);
        number = press_add_form(press->document, bounds, "/Resources<<>>", content->str);
        g_hash_table_insert(press->glyph_forms, (void *)outline, GUINT_TO_POINTER(number));
    }
    return number;
}

static void draw_text(PressSheet *sheet, const Op *op, Transform to_sheet) {
    const GlyphRun *run = op->text.run;
    Transform place =
        transform_join(to_sheet, transform_new(op->text.at, op->text.em_size / GLYPH_EM, 0));
    g_string_append(sheet->content, "q\n");
    bool is_grey = colour_is_grey(op->text.colour, 0);
    set_colour(sheet, is_grey ? op->text.colour : press_text_grey(sheet->grounds, op, to_sheet),
               false, true);
    number_append_list(sheet->content,
                       (const double[]){place.axis.x, place.axis.y, -place.axis.y, place.axis.x}, 4,
                       7);
    g_string_append_c(sheet->content, ' ');
    press_operator(sheet->content, (const double[]){place.offset.x, place.offset.y}, 2, "cm");
    Vec pen = {0, 0};
    for (guint i = 0; i < run->glyphs->len; i++) {
        Glyph glyph = g_array_index(run->glyphs, Glyph, i);
        const Path *outline = fonts_outline(sheet->press->fonts, run->face, glyph.id);
        if (path_bounds(outline).width > 0) {
            Vec at = {round(glyph.at.x * GLYPH_EM), round(glyph.at.y * GLYPH_EM)};
            press_operator(sheet->content, (const double[]){1, 0, 0, 1, at.x - pen.x, at.y - pen.y},
                           6, "cm");
            use_object(sheet, sheet->forms, glyph_form(sheet->press, outline), "Do");
            pen = at;
        }
    }
    g_string_append(sheet->content, "Q\n");
}

static void draw_bitmap(PressSheet *sheet, const Bitmap *bitmap, Transform to_sheet) {
    unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(sheet->press->bitmaps, bitmap->digest));
    if (!number) {
        number = press_add_bitmap(sheet->press->document, bitmap);
        g_hash_table_insert(sheet->press->bitmaps, g_strdup(bitmap->digest),
                            GUINT_TO_POINTER(number));
    }
    /* An image fills the unit square, from its bottom left corner. */
    const Vec axis = to_sheet.axis;
    const Vec corner = transform_point(to_sheet, (Vec){0, bitmap->height});
    g_string_append(sheet->content, "q\n");
    press_operator(sheet->content,
                   (const double[]){axis.x * bitmap->width, axis.y * bitmap->width,
                                    axis.y * bitmap->height, -axis.x * bitmap->height, corner.x,
                                    corner.y},
                   6, "cm");
    use_object(sheet, sheet->forms, number, "Do Q");
}

static void visit(void *context, const Op *op, Transform to_sheet) {
    PressSheet *sheet = context;
    if (op->kind == OP_FILL || op->kind == OP_STROKE) {
        draw_shape(sheet, op, to_sheet);
        press_grounds_note(sheet->grounds, op, to_sheet);
    } else if (op->kind == OP_GLYPHS) {
        draw_text(sheet, op, to_sheet);
    } else if (op->kind == OP_BITMAP) {
        draw_bitmap(sheet, op->bitmap, to_sheet);
    } else if (op->kind == OP_CLIP) {
        g_string_append(sheet->content, "q\n");
        add_area(sheet, op->shape.path, to_sheet);
        g_string_append(sheet->content, "W n\n");
    }
}

static void end(void *context, const Op *opening) {
    if (opening->kind == OP_CLIP) {
        g_string_append(((PressSheet *)context)->content, "Q\n");
    }
}

static void draw_crop_marks(PressSheet *sheet) {
    g_autoptr(Path) marks = path_new();
    for (int corner = 0; corner < 4; corner++) {
        Vec out = {corner % 2 ? 1 : -1, corner < 2 ? -1 : 1};
        Vec at = {MARGIN + (out.x > 0 ? sheet->trim.width : 0),
                  MARGIN + (out.y > 0 ? sheet->trim.height : 0)};
        path_move(marks, (Vec){at.x + out.x * MARK_START, at.y});
        path_line(marks, (Vec){at.x + out.x * MARK_END, at.y});
        path_move(marks, (Vec){at.x, at.y + out.y * MARK_START});
        path_line(marks, (Vec){at.x, at.y + out.y * MARK_END});
    }
    set_colour(sheet, colour_grey(0), true, true);
    set_pen(sheet, (Pen){.width = MARK_WIDTH, .flat_ends = true}, 1);
    press_path(sheet->content, marks, TRANSFORM_NONE);
    g_string_append(sheet->content, "S\n");
}

static void draw_sheet(PressSheet *sheet, const Scene *scene) {
    Rect bleed = rect_grown(sheet->trim, BLEED);
    press_operator(sheet->content, (const double[]){1, 0, 0, -1, 0, sheet_height(sheet)}, 6,
                   "cm 1 J 1 j q");
    add_rect(sheet, bleed);
    g_string_append(sheet->content, "W n\n");
    scene_replay(scene, transform_new((Vec){MARGIN, MARGIN}, POINTS_PER_MM, 0),
                 &(Visitor){visit, end, sheet, &bleed, NULL});
    g_string_append(sheet->content, "Q\n");
    draw_crop_marks(sheet);
}

static void fill_page(Press *press, HPDF_Page page, const Scene *scene, Rect trim) {
    g_autoptr(GString) content = g_string_new(NULL);
    g_autoptr(GString) states = g_string_new(NULL);
    g_autoptr(GString) patterns = g_string_new(NULL);
    g_autoptr(GString) forms = g_string_new(NULL);
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) grounds = press_grounds_new();
    draw_sheet(&(PressSheet){press, trim, content, states, patterns, forms, listed, grounds},
               scene);
    g_autofree char *resources = g_strdup_printf("/ExtGState<<%s>>/Pattern<<%s>>/XObject<<%s>>",
                                                 states->str, patterns->str, forms->str);
    press_fill_page(press->document, page, content, resources);
}

HPDF_Page press_add_page(Press *press, const Scene *scene, HPDF_Page model) {
    HPDF_Page page = HPDF_AddPage(press->document);
    if (!page) {
        return NULL;
    }
    Rect trim = {MARGIN, MARGIN, scene_width_mm(scene) * POINTS_PER_MM,
                 scene_height_mm(scene) * POINTS_PER_MM};
    if (model) {
        press_repeat_page(page, model);
    } else {
        fill_page(press, page, scene, trim);
    }
    press_set_box(page, "MediaBox", rect_grown(trim, MARGIN));
    press_set_box(page, "BleedBox", rect_grown(trim, BLEED));
    press_set_box(page, "TrimBox", trim);
    return page;
}
