#include "press/text/line.h"

#include "press/scene/transform.h"

#include <pango/pangofc-font.h>
#include <string.h>

enum { SOFT_HYPHEN = 0xad };

/* One of Pango's runs on its way to being a piece of a line. */
typedef struct {
    TextLine *line;
    LinePiece piece;
    PangoGlyphItem *item;
    const char *text; /* the whole layout's */
    double ems_per_unit;
    bool has_outlines;
} ItemReading;

static FcPattern *pattern_of(const PangoGlyphItem *item) {
    PangoFont *font = item->item->analysis.font;
    return font ? pango_fc_font_get_pattern(PANGO_FC_FONT(font)) : NULL;
}

/* False for no font at all, and for one of bitmaps, which a vector page cannot use. */
static bool read_typeface(FcPattern *pattern, Typeface *face) {
    FcChar8 *file = NULL;
    FcBool outline = FcTrue;
    FcBool embolden = FcFalse;
    FcMatrix *matrix = NULL;
    if (!pattern || FcPatternGetString(pattern, FC_FILE, 0, &file) != FcResultMatch) {
        return false;
    }
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(pattern, FC_EMBOLDEN, 0, &embolden);
    FcPatternGetMatrix(pattern, FC_MATRIX, 0, &matrix);
    FcPatternGetInteger(pattern, FC_INDEX, 0, &face->index);
    face->file = g_intern_string((const char *)file);
    face->embolden = embolden;
    face->slant = matrix ? matrix->xy : 0;
    return outline;
}

const char *font_family(FontRole role) {
    static const char *const FAMILIES[] = {[FONT_BOOK] = "Linux Libertine O",
                                           [FONT_HEADING] = "Linux Biolinum O",
                                           [FONT_CODE] = "Linux Libertine Mono O"};
    return FAMILIES[role];
}

/* Our fonts all have the plain letters, so a stranger setting one means that ours is missing. */
static void check_family(const ItemReading *reading, FontRole role) {
    FcPattern *pattern = pattern_of(reading->item);
    FcChar8 *family = NULL;
    if (reading->has_outlines && g_ascii_isalpha(reading->text[reading->item->item->offset]) &&
        reading->item->item->num_chars == reading->item->item->length &&
        FcPatternGetString(pattern, FC_FAMILY, 0, &family) == FcResultMatch &&
        strcmp((const char *)family, font_family(role)) != 0) {
        problem_set(problem_list_add(reading->line->warnings), PROBLEM_MISSING_FONT,
                    "the font %s is not installed, so %s stands in for it; it comes in "
                    "the package fonts-linuxlibertine",
                    font_family(role), (const char *)family);
    }
}

static void add_missing(ItemReading *reading, gunichar character, double left, double width) {
    char shown[8] = "?";
    if (g_unichar_isprint(character)) {
        shown[g_unichar_to_utf8(character, shown)] = '\0';
    }
    problem_set(problem_list_add(reading->line->warnings), PROBLEM_MISSING_GLYPH,
                "no installed font can print \"%s\" (U+%04X), so a box stands in for it", shown,
                character);
    if (!reading->piece.boxes) {
        reading->piece.boxes = path_new();
    }
    Rect box = {left + 0.12 * width, -0.65, 0.76 * width, 0.62};
    path_rect(reading->piece.boxes, box, 0);
    reading->piece.run->ink = rect_union(reading->piece.run->ink, rect_grown(box, 0.03));
}

static bool is_drawn(const ItemReading *reading, PangoGlyph glyph) {
    return reading->has_outlines && glyph != PANGO_GLYPH_EMPTY &&
           !(glyph & PANGO_GLYPH_UNKNOWN_FLAG);
}

static void read_glyphs(ItemReading *reading) {
    const PangoGlyphString *glyphs = reading->item->glyphs;
    const char *text = reading->text + reading->item->item->offset;
    double scale = reading->ems_per_unit;
    double left = 0;
    for (int i = 0; i < glyphs->num_glyphs; i++) {
        const PangoGlyphInfo *info = &glyphs->glyphs[i];
        if (is_drawn(reading, info->glyph)) {
            Glyph glyph = {
                info->glyph,
                {left + info->geometry.x_offset * scale, info->geometry.y_offset * scale}};
            g_array_append_val(reading->piece.run->glyphs, glyph);
        } else if (info->glyph != PANGO_GLYPH_EMPTY) {
            gunichar character = info->glyph & PANGO_GLYPH_UNKNOWN_FLAG
                                     ? info->glyph & ~(PangoGlyph)PANGO_GLYPH_UNKNOWN_FLAG
                                     : g_utf8_get_char(text + glyphs->log_clusters[i]);
            if (!g_unichar_isspace(character)) {
                add_missing(reading, character, left, info->geometry.width * scale);
            }
        }
        left += info->geometry.width * scale;
    }
    reading->piece.width = left * reading->piece.em_size;
}

/* Searching should find whole words, so a soft hyphen counts only where it is all that shows. */
static int append_cluster_text(GString *all, const char *from, const char *to) {
    gsize before = all->len;
    for (const char *at = from; at < to; at = g_utf8_next_char(at)) {
        if (g_utf8_get_char(at) != SOFT_HYPHEN) {
            g_string_append_unichar(all, g_utf8_get_char(at));
        }
    }
    if (all->len == before) {
        g_string_append_c(all, '-');
    }
    return (int)(all->len - before);
}

static void read_clusters(ItemReading *reading) {
    GlyphRun *run = reading->piece.run;
    int step = run->right_to_left ? -1 : 1;
    PangoGlyphItemIter iter;
    for (bool more = pango_glyph_item_iter_init_start(&iter, reading->item, reading->text); more;
         more = pango_glyph_item_iter_next_cluster(&iter)) {
        Cluster cluster = {0};
        for (int i = iter.start_glyph; i != iter.end_glyph; i += step) {
            cluster.glyphs += is_drawn(reading, reading->item->glyphs->glyphs[i].glyph);
        }
        if (cluster.glyphs > 0) {
            cluster.bytes = append_cluster_text(run->text, reading->text + iter.start_index,
                                                reading->text + iter.end_index);
            g_array_append_val(run->clusters, cluster);
        }
    }
}

/* Pango measures a glyph as it was designed, before any thickening or leaning of ours. */
static Rect glyph_ink(const ItemReading *reading, Glyph glyph) {
    PangoRectangle box = {0};
    pango_font_get_glyph_extents(reading->item->item->analysis.font, glyph.id, &box, NULL);
    if (box.width == 0) {
        return RECT_NOTHING;
    }
    Typeface face = reading->piece.run->face;
    double scale = reading->ems_per_unit;
    double extra = face.embolden ? TYPEFACE_EMBOLDENING_EM : 0;
    double top = -box.y * scale + extra;
    double bottom = -(box.y + box.height) * scale;
    return (Rect){glyph.at.x + box.x * scale + face.slant * bottom, glyph.at.y - top,
                  box.width * scale + extra + face.slant * (top - bottom), top - bottom};
}

static void measure_ink(const ItemReading *reading) {
    GlyphRun *run = reading->piece.run;
    for (guint i = 0; i < run->glyphs->len; i++) {
        run->ink = rect_union(run->ink, glyph_ink(reading, g_array_index(run->glyphs, Glyph, i)));
    }
}

static LinePiece read_piece(TextLine *line, PangoGlyphItem *item, const char *text,
                            const LineSource *source) {
    ItemReading reading = {.line = line, .item = item, .text = text};
    LinePiece *piece = &reading.piece;
    int span = 0;
    while (source->span_ends[span] <= item->item->offset) {
        span++;
    }
    TextStyle style = source->spans[span].style;
    piece->colour = style.colour;
    piece->link = g_strdup(source->spans[span].link);
    Typeface face = {0};
    reading.has_outlines = read_typeface(pattern_of(item), &face);
    piece->em_size = MAX(style.size_pt, 0.01) * MM_PER_POINT;
    piece->at.y = -style.rise_em * piece->em_size;
    reading.ems_per_unit = source->mm_per_unit / piece->em_size;
    piece->run = glyph_run_new(face);
    piece->run->right_to_left = item->item->analysis.level % 2 == 1;
    read_glyphs(&reading);
    measure_ink(&reading);
    read_clusters(&reading);
    check_family(&reading, style.font);
    return *piece;
}

static void clear_piece(void *data) {
    LinePiece *piece = data;
    glyph_run_unref(piece->run);
    path_unref(piece->boxes);
    g_free(piece->link);
}

static void end_with_space(const LinePiece *piece, const PangoGlyphItem *item) {
    GlyphRun *run = piece->run;
    hb_codepoint_t space = 0;
    if (run->glyphs->len > 0 && !run->right_to_left && !g_str_has_suffix(run->text->str, " ") &&
        hb_font_get_nominal_glyph(pango_font_get_hb_font(item->item->analysis.font), ' ', &space)) {
        g_array_append_vals(run->glyphs, &(Glyph){space, {piece->width / piece->em_size, 0}}, 1);
        g_array_append_vals(run->clusters, &(Cluster){.bytes = 1, .glyphs = 1}, 1);
        g_string_append_c(run->text, ' ');
    }
}

/* Pango blanks the space at which it wraps, and a piece that is only a space is never drawn. A
 * screen reader would then join two words, so the piece before takes the space. */
static void keep_spaces(TextLine *line, const PangoLayoutLine *shaped) {
    const char *text = pango_layout_get_text(shaped->layout);
    const char *end = text + shaped->start_index + shaped->length;
    const LinePiece *piece = (const LinePiece *)(const void *)line->pieces->data;
    for (const GSList *run = shaped->runs; run; run = run->next, piece++) {
        const PangoGlyphItem *next = run->next ? run->next->data : NULL;
        const bool is_parted =
            next ? piece[1].run->ink.width < 0 &&
                       g_unichar_isspace(g_utf8_get_char(text + next->item->offset))
                 : *end == '\n' || (*end && end[-1] == ' ');

        if (is_parted) {
            end_with_space(piece, run->data);
        }
    }
}

TextLine *text_line_new(const PangoLayoutLine *shaped, int left, const LineSource *source) {
    TextLine *line = g_new0(TextLine, 1);
    line->pieces = g_array_new(FALSE, FALSE, sizeof(LinePiece));
    line->warnings = problem_list_new();
    g_array_set_clear_func(line->pieces, clear_piece);
    line->ink = RECT_NOTHING;
    for (const GSList *run = shaped->runs; run; run = run->next) {
        LinePiece piece =
            read_piece(line, run->data, pango_layout_get_text(shaped->layout), source);
        piece.at.x = left * source->mm_per_unit + line->width;
        line->width += piece.width;
        line->ink = rect_union(
            line->ink, transform_rect(transform_new(piece.at, piece.em_size, 0), piece.run->ink));
        g_array_append_val(line->pieces, piece);
    }
    keep_spaces(line, shaped);
    return line;
}

void text_line_free(TextLine *line) {
    if (line) {
        g_array_unref(line->pieces);
        g_array_unref(line->warnings);
        g_free(line);
    }
}

void text_line_draw(Scene *scene, const TextLine *line, const Colour *colour, Vec at,
                    double scale) {
    for (guint i = 0; i < line->pieces->len; i++) {
        const LinePiece *piece = &g_array_index(line->pieces, LinePiece, i);
        Colour ink = colour ? *colour : piece->colour;
        Vec start = vec_step(at, piece->at, scale);
        double em = piece->em_size * scale;
        scene_glyphs(scene, piece->run, start, em, ink);
        if (piece->boxes) {
            scene_begin_transform(scene, start, em, 0);
            scene_stroke(scene, piece->boxes, paint_solid(ink), (Pen){.width = 0.05});
            scene_end(scene);
        }
        if (piece->link) {
            scene_link(scene, (Rect){start.x, start.y - 0.85 * em, piece->width * scale, 1.1 * em},
                       piece->link);
        }
    }
    for (guint i = 0; i < line->warnings->len; i++) {
        const Problem *warning = &g_array_index(line->warnings, Problem, i);
        scene_warn(scene, warning->code, warning->message);
    }
}
