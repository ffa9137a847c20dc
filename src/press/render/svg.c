/* SVG, in millimetres. Text becomes outlines, so the picture needs no font. The ids that we make up
 * begin with an underscore, which keeps them apart from a figure's own. */
#include "press/render/fonts.h"
#include "press/render/formats.h"
#include "press/render/numbers.h"
#include "press/render/svg_syntax.h"

#include <math.h>

enum {
    STEPS_ACROSS_PAGE = 10000, /* points are rounded to a grid at least this fine... */
    STEPS_ACROSS_PATH = 60,    /* ...and fine enough to keep a tiny shape's form */
    GLYPH_EM = 1000
};

typedef struct {
    int uses;
    double scale;    /* the largest that it is shown at */
    int id, clip_id; /* 0 until it is defined */
} PathUse;

typedef struct {
    GString *style, *definitions, *body;
    double step_mm;
    Fonts *fonts;
    GHashTable *paths;     /* from a Path, which may be a glyph's, to its PathUse */
    GHashTable *gradients; /* from a gradient's text to its id */
    GHashTable *ids;       /* from each group's id to how often it has come up; and digests */
    GHashTable *styles;
    int last_id;
} Svg;

static PathUse *use_of(Svg *svg, const Path *path) {
    PathUse *use = g_hash_table_lookup(svg->paths, path);
    if (!use) {
        use = g_new0(PathUse, 1);
        g_hash_table_insert(svg->paths, (void *)path, use);
    }
    return use;
}

static void survey(void *context, const Op *op, Transform to_page) {
    Svg *svg = context;
    if (op->kind == OP_FILL || op->kind == OP_STROKE || op->kind == OP_CLIP) {
        PathUse *use = use_of(svg, op->shape.path);
        use->uses++;
        use->scale = fmax(use->scale, transform_scale(to_page));
    } else if (op->kind == OP_STYLE && g_hash_table_add(svg->styles, op->note.text)) {
        svg_append_text(svg->style, op->note.text);
    }
}

static int decimals_for(const Svg *svg, const Path *path, double scale) {
    Rect bounds = path_bounds(path);
    double step = fmin(svg->step_mm / scale, fmax(bounds.width, bounds.height) / STEPS_ACROSS_PATH);
    return (int)fmax(0, fmin(ceil(-log10(step)), NUMBER_MAX_DECIMALS - 1));
}

static int define_path(Svg *svg, const Path *path, double scale, int decimals) {
    PathUse *use = use_of(svg, path);
    if (!use->id) {
        use->id = ++svg->last_id;
        g_string_append_printf(svg->definitions, "<path id=\"_%x\"", use->id);
        svg_path_attribute(svg->definitions, path, scale, decimals);
        g_string_append(svg->definitions, "/>\n");
    }
    return use->id;
}

/* Leaves the element open for more attributes. */
static void open_shape(Svg *svg, GString *into, const Path *path) {
    const PathUse *use = use_of(svg, path);
    int decimals = decimals_for(svg, path, use->scale);
    if (use->uses > 1) {
        g_string_append_printf(into, "<use xlink:href=\"#_%x\"",
                               define_path(svg, path, 1, decimals));
    } else {
        g_string_append(into, "<path");
        svg_path_attribute(into, path, 1, decimals);
    }
}

static int define_gradient(Svg *svg, const Paint *paint, int decimals) {
    g_autoptr(GString) text = g_string_new(NULL);
    svg_append_gradient(text, paint, decimals);
    int id = GPOINTER_TO_INT(g_hash_table_lookup(svg->gradients, text->str));
    if (!id) {
        id = ++svg->last_id;
        g_string_append_printf(svg->definitions, "<radialGradient id=\"_%x\"%s", id, text->str);
        g_hash_table_insert(svg->gradients, g_strdup(text->str), GINT_TO_POINTER(id));
    }
    return id;
}

static void write_shape(Svg *svg, const Op *op, Transform to_page) {
    bool filled = op->kind == OP_FILL;
    const char *name = filled ? "fill" : "stroke";
    int decimals = decimals_for(svg, op->shape.path, transform_scale(to_page)) + 1;
    open_shape(svg, svg->body, op->shape.path);
    if (op->shape.gradient) {
        g_string_append_printf(svg->body, " %s=\"url(#_%x)\"", name,
                               define_gradient(svg, op->shape.gradient, decimals));
    } else {
        svg_colour_attributes(svg->body, name, filled ? "fill-opacity" : "stroke-opacity",
                              op->shape.colour);
    }
    if (!filled) {
        svg_pen_attributes(svg->body, op->shape.pen, decimals);
    }
    g_string_append(svg->body, "/>\n");
}

static void write_text(Svg *svg, const Op *op) {
    const GlyphRun *run = op->text.run;
    g_string_append(svg->body, "<g role=\"img\"");
    svg_text_attribute(svg->body, "aria-label", run->text->str);
    svg_colour_attributes(svg->body, "fill", "fill-opacity", op->text.colour);
    svg_transform_attribute(svg->body, transform_new(op->text.at, op->text.em_size / GLYPH_EM, 0));
    g_string_append_c(svg->body, '>');
    for (guint i = 0; i < run->glyphs->len; i++) {
        Glyph glyph = g_array_index(run->glyphs, Glyph, i);
        const Path *outline = fonts_outline(svg->fonts, run->face, glyph.id);
        if (path_bounds(outline).width == 0) {
            continue;
        }
        g_string_append_printf(svg->body, "<use xlink:href=\"#_%x\"",
                               define_path(svg, outline, GLYPH_EM, 0));
        svg_number_attribute(svg->body, "x", glyph.at.x * GLYPH_EM, 0);
        if (glyph.at.y != 0) {
            svg_number_attribute(svg->body, "y", glyph.at.y * GLYPH_EM, 0);
        }
        g_string_append(svg->body, "/>");
    }
    g_string_append(svg->body, "</g>\n");
}

static void write_bitmap(Svg *svg, const Bitmap *bitmap) {
    if (g_hash_table_add(svg->ids, bitmap->digest)) {
        g_autoptr(GBytes) file = bitmap_encode(bitmap);
        g_autofree char *text =
            g_base64_encode(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
        g_string_append_printf(svg->definitions,
                               "<image id=\"_%s\" width=\"%d\" height=\"%d\" "
                               "xlink:href=\"data:image/%s;base64,%s\"/>\n",
                               bitmap->digest, bitmap->width, bitmap->height,
                               bitmap->is_photo ? "jpeg" : "png", text);
    }
    g_string_append_printf(svg->body, "<use xlink:href=\"#_%s\"/>\n", bitmap->digest);
}

static void write_title(GString *into, const char *title) {
    if (title) {
        g_string_append(into, "<title>");
        svg_append_text(into, title);
        g_string_append(into, "</title>");
    }
}

/* A figure placed twice would repeat its ids, so later ones are numbered. */
static char *unique_id(Svg *svg, char *id) {
    int count = GPOINTER_TO_INT(g_hash_table_lookup(svg->ids, id)) + 1;
    g_hash_table_insert(svg->ids, id, GINT_TO_POINTER(count));
    return count > 1 ? g_strdup_printf("_%d_%s", count, id) : g_strdup(id);
}

static void begin_group(Svg *svg, const Op *op) {
    g_autofree char *id = op->group.id ? unique_id(svg, op->group.id) : NULL;
    g_string_append(svg->body, "<g");
    svg_text_attribute(svg->body, "id", id);
    svg_text_attribute(svg->body, "class", op->group.class_name);
    g_string_append_c(svg->body, '>');
    write_title(svg->body, op->group.title);
}

static void begin_clip(Svg *svg, const Path *path) {
    PathUse *use = use_of(svg, path);
    if (!use->clip_id) {
        g_autoptr(GString) shape = g_string_new(NULL);
        open_shape(svg, shape, path);
        use->clip_id = ++svg->last_id;
        g_string_append_printf(svg->definitions, "<clipPath id=\"_%x\">%s/></clipPath>\n",
                               use->clip_id, shape->str);
    }
    g_string_append_printf(svg->body, "<g clip-path=\"url(#_%x)\">", use->clip_id);
}

static void write_link(Svg *svg, const Op *op) {
    g_autoptr(Path) area = path_new();
    path_rect(area, op->bounds, 0);
    g_string_append(svg->body, "<a");
    svg_text_attribute(svg->body, "xlink:href", op->note.text);
    g_string_append(svg->body, "><path pointer-events=\"all\"");
    svg_path_attribute(svg->body, area, 1, 2);
    g_string_append(svg->body, "/></a>\n");
}

static void visit(void *context, const Op *op, Transform to_page) {
    Svg *svg = context;
    if (op->kind == OP_FILL || op->kind == OP_STROKE) {
        write_shape(svg, op, to_page);
    } else if (op->kind == OP_GLYPHS) {
        write_text(svg, op);
    } else if (op->kind == OP_BITMAP) {
        write_bitmap(svg, op->bitmap);
    } else if (op->kind == OP_GROUP) {
        begin_group(svg, op);
    } else if (op->kind == OP_CLIP) {
        begin_clip(svg, op->shape.path);
    } else if (op->kind == OP_TRANSFORM) {
        g_string_append(svg->body, "<g");
        svg_transform_attribute(svg->body, op->transform);
        g_string_append_c(svg->body, '>');
    } else if (op->kind == OP_LINK && render_is_web_address(op->note.text)) {
        write_link(svg, op);
    }
}

static void end(void *context, const Op *opening G_GNUC_UNUSED) {
    g_string_append(((Svg *)context)->body, "</g>\n");
}

static char *shown_length(double length_mm, const RenderOptions *options) {
    GString *text = g_string_new(NULL);
    const bool in_pixels = options->sized_in_pixels;
    number_append(text, in_pixels ? round(length_mm / MM_PER_INCH * options->dpi) : length_mm, 4);
    return g_string_free(g_string_append(text, in_pixels ? "px" : "mm"), FALSE);
}

static void write_head(Output *output, const Scene *scene, const char *title,
                       const RenderOptions *options) {
    g_autofree char *shown_width = shown_length(scene_width_mm(scene), options);
    g_autofree char *shown_height = shown_length(scene_height_mm(scene), options);
    g_autoptr(GString) width = g_string_new(NULL);
    g_autoptr(GString) height = g_string_new(NULL);
    g_autoptr(GString) title_element = g_string_new(NULL);
    number_append(width, scene_width_mm(scene), 4);
    number_append(height, scene_height_mm(scene), 4);
    write_title(title_element, title);
    output_printf(output,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                  "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%s\" height=\"%s\" "
                  "viewBox=\"0 0 %s %s\" fill=\"none\" stroke-linecap=\"round\" "
                  "stroke-linejoin=\"round\">%s\n",
                  shown_width, shown_height, width->str, height->str, title_element->str);
}

void render_svg(const Pages *pages, const RenderOptions *options, Output *output) {
    const Scene *scene = pages->scenes->pdata[0];
    g_autoptr(GString) style = g_string_new(NULL);
    g_autoptr(GString) definitions = g_string_new(NULL);
    g_autoptr(GString) body = g_string_new(NULL);
    g_autoptr(Fonts) fonts = fonts_new();
    g_autoptr(GHashTable) paths = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) gradients = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) styles = g_hash_table_new(g_str_hash, g_str_equal);
    double step_mm = fmax(scene_width_mm(scene), scene_height_mm(scene)) / STEPS_ACROSS_PAGE;
    Svg svg = {style, definitions, body, step_mm, fonts, paths, gradients, ids, styles, 0};
    scene_replay(scene, TRANSFORM_NONE, &(Visitor){.visit = survey, .context = &svg});
    scene_replay(scene, TRANSFORM_NONE, &(Visitor){.visit = visit, .end = end, .context = &svg});

    write_head(output, scene, pages->title, options);
    if (style->len > 0) {
        output_printf(output, "<style>%s</style>\n", style->str);
    }
    output_printf(output, "<defs>\n%s</defs>\n", definitions->str);
    if (!options->transparent) {
        output_text(output, "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    }
    output_write(output, body->str, body->len);
    output_text(output, "</svg>\n");
}
