#include "press/render/fonts.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

/* Glyphs are read at this many pixels to the em, in FreeType's sixty-fourths of a pixel. */
enum { OUTLINE_EM_PX = 1000, OUTLINE_EM = 64 * OUTLINE_EM_PX };

typedef struct {
    Typeface face;
    FT_Face opened;       /* NULL if the file has gone */
    GHashTable *outlines; /* from a glyph's number to its Path */
} Font;

struct Fonts {
    FT_Library library;
    GPtrArray *list; /* of Font */
    GMutex lock;
};

static void font_free(void *data) {
    Font *font = data;
    FT_Done_Face(font->opened);
    g_hash_table_unref(font->outlines);
    g_free(font);
}

Fonts *fonts_new(void) {
    Fonts *fonts = g_new0(Fonts, 1);
    if (FT_Init_FreeType(&fonts->library)) {
        g_error("out of memory");
    }
    fonts->list = g_ptr_array_new_with_free_func(font_free);
    g_mutex_init(&fonts->lock);
    return fonts;
}

void fonts_free(Fonts *fonts) {
    if (fonts) {
        g_ptr_array_unref(fonts->list);
        FT_Done_FreeType(fonts->library);
        g_mutex_clear(&fonts->lock);
        g_free(fonts);
    }
}

static Font *find_font(Fonts *fonts, Typeface face) {
    for (guint i = 0; i < fonts->list->len; i++) {
        Font *font = fonts->list->pdata[i];
        if (typeface_equal(font->face, face)) {
            return font;
        }
    }
    Font *font = g_new(Font, 1);
    *font = (Font){face, NULL, g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)path_unref)};
    if (FT_New_Face(fonts->library, face.file, face.index, &font->opened) == 0) {
        FT_Set_Pixel_Sizes(font->opened, OUTLINE_EM_PX, OUTLINE_EM_PX);
    }
    g_ptr_array_add(fonts->list, font);
    return font;
}

typedef struct {
    Path *path;
    double slant;
} GlyphTracing;

static Vec in_ems(const GlyphTracing *tracing, const FT_Vector *point) {
    double up = (double)point->y / OUTLINE_EM;
    return (Vec){(double)point->x / OUTLINE_EM + tracing->slant * up, -up};
}

static int trace_move(const FT_Vector *to, void *context) {
    GlyphTracing *tracing = context;
    path_close(tracing->path);
    path_move(tracing->path, in_ems(tracing, to));
    return 0;
}

static int trace_line(const FT_Vector *to, void *context) {
    GlyphTracing *tracing = context;
    path_line(tracing->path, in_ems(tracing, to));
    return 0;
}

static int trace_cubic(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
                       void *context) {
    GlyphTracing *tracing = context;
    path_curve(tracing->path, in_ems(tracing, first), in_ems(tracing, second), in_ems(tracing, to));
    return 0;
}

static Vec two_thirds_towards(Vec from, Vec to) {
    return (Vec){(from.x + 2 * to.x) / 3, (from.y + 2 * to.y) / 3};
}

static int trace_quadratic(const FT_Vector *handle, const FT_Vector *to, void *context) {
    GlyphTracing *tracing = context;
    int count = 0;
    const PathStep *steps = path_steps(tracing->path, &count);
    Vec middle = in_ems(tracing, handle);
    Vec end = in_ems(tracing, to);
    path_curve(tracing->path, two_thirds_towards(steps[count - 1].to, middle),
               two_thirds_towards(end, middle), end);
    return 0;
}

static Path *trace_outline(const Font *font, unsigned glyph) {
    static const FT_Outline_Funcs TRACERS = {trace_move,  trace_line, trace_quadratic,
                                             trace_cubic, 0,          0};
    GlyphTracing tracing = {path_new(), font->face.slant};
    if (font->opened &&
        FT_Load_Glyph(font->opened, glyph, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) == 0) {
        FT_Outline *outline = &font->opened->glyph->outline;
        if (font->face.embolden) {
            FT_Outline_Embolden(outline, (FT_Pos)(TYPEFACE_EMBOLDENING_EM * OUTLINE_EM));
        }
        FT_Outline_Decompose(outline, &TRACERS, &tracing);
        path_close(tracing.path);
    }
    return tracing.path;
}

const Path *fonts_outline(Fonts *fonts, Typeface face, unsigned glyph) {
    g_mutex_lock(&fonts->lock);
    Font *font = find_font(fonts, face);
    Path *path = g_hash_table_lookup(font->outlines, GUINT_TO_POINTER(glyph));
    if (!path) {
        path = trace_outline(font, glyph);
        g_hash_table_insert(font->outlines, GUINT_TO_POINTER(glyph), path);
    }
    g_mutex_unlock(&fonts->lock);
    return path;
}
