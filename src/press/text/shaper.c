#include "press/text/line.h"

#include <math.h>
#include <pango/pangofc-fontmap.h>
#include <pango/pangoft2.h>

enum {
    /* Unhinted text has the same shape at every size, and finding a font at a new size is slow.
     * So all text is shaped with an em of this many of Pango's units, and then scaled. */
    SHAPING_EM = 32 * PANGO_SCALE,
    MAX_REMEMBERED_LABELS = 4096,
    MIDDLE_DOT = 0xb7,
    LEFT_TO_RIGHT_MARK = 0x200e
};

typedef struct {
    PangoContext *context;
    GHashTable *labels; /* from a style and a text to its TextLine */
} Shaper;

/* Unhinted, and not in colour: an outline is all that every format can show. */
static void ask_for_plain_fonts(FcPattern *pattern, void *context G_GNUC_UNUSED) {
    FcPatternDel(pattern, FC_HINTING);
    FcPatternAddBool(pattern, FC_HINTING, FcFalse);
    FcPatternDel(pattern, FC_COLOR);
    FcPatternAddBool(pattern, FC_COLOR, FcFalse);
}

/* Each of Pango's FreeType font maps stands alone, whereas its Cairo ones share their open faces.
 */
static Shaper *shaper_new(void) {
    PangoFontMap *fonts = pango_ft2_font_map_new();
    pango_ft2_font_map_set_resolution(PANGO_FT2_FONT_MAP(fonts), 72, 72);
    pango_fc_font_map_set_default_substitute(PANGO_FC_FONT_MAP(fonts), ask_for_plain_fonts, NULL,
                                             NULL);
    PangoContext *context = pango_font_map_create_context(fonts);
    g_object_unref(fonts);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string("en-gb"));
    pango_context_set_base_dir(context, PANGO_DIRECTION_LTR);

    Shaper *shaper = g_new(Shaper, 1);
    shaper->context = context;
    shaper->labels =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)text_line_free);
    return shaper;
}

static void shaper_free(void *data) {
    Shaper *shaper = data;
    g_hash_table_unref(shaper->labels);
    g_object_unref(shaper->context);
    g_free(shaper);
}

/* Pango's fonts may not be shared between threads, and are too slow to open for each text. Any
 * thread that draws would need its own shaper passed to every figure and page, so this keeps one
 * for each thread, as Pango does with its default font map. Nothing kept changes any result. */
static Shaper *this_threads_shaper(void) {
    static GPrivate slot = G_PRIVATE_INIT(shaper_free);
    if (!g_private_get(&slot)) {
        g_private_set(&slot, shaper_new());
    }
    return g_private_get(&slot);
}

static int pango_units(double length) {
    return (int)lround(fmax(-G_MAXINT / 2.0, fmin(length, G_MAXINT / 2.0)));
}

static PangoFontDescription *describe_font(TextStyle style, int em) {
    static const char *const STAND_INS[] = {
        [FONT_BOOK] = "serif", [FONT_HEADING] = "sans-serif", [FONT_CODE] = "monospace"};
    g_autofree char *families =
        g_strjoin(",", font_family(style.font), STAND_INS[style.font], NULL);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font, families);
    pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(font, style.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(font, em);
    return font;
}

static void mark(PangoAttrList *list, PangoAttribute *attribute, int from, int to) {
    attribute->start_index = (guint)from;
    attribute->end_index = (guint)to;
    pango_attr_list_insert(list, attribute);
}

static void mark_span(PangoAttrList *list, const LineSource *source, int span) {
    TextStyle style = source->spans[span].style;
    int from = span > 0 ? source->span_ends[span - 1] : 0;
    int to = source->span_ends[span];
    int em = MAX(1, pango_units(style_em_mm(style) / source->mm_per_unit));
    PangoFontDescription *font = describe_font(style, em);
    mark(list, pango_attr_font_desc_new(font), from, to);
    pango_font_description_free(font);
    /* This colour is never shown. It keeps each span's glyphs in runs of their own. */
    mark(list, pango_attr_foreground_new((guint16)span, 0, 0), from, to);
    if (style.small_caps) {
        mark(list, pango_attr_font_features_new("smcp=1,liga=0"), from, to);
    }
    if (style.tracking_em != 0) {
        mark(list, pango_attr_letter_spacing_new(pango_units(style.tracking_em * em)), from, to);
    }
}

/* Libertine files these ligatures as private characters, which not every PDF reader can search. The
 * usual ones, such as fi and ffl, are kept. */
static void part_rare_ligatures(PangoAttrList *list, const char *text) {
    static const char PAIRS[][3] = {"Th", "Qu", "tt", "tz", "fb", "fh", "fj", "fk", "ft"};
    for (int at = 0; text[at]; at++) {
        for (size_t i = 0; i < G_N_ELEMENTS(PAIRS); i++) {
            if (text[at] == PAIRS[i][0] && text[at + 1] == PAIRS[i][1]) {
                mark(list, pango_attr_font_features_new("liga=0"), at, at + 2);
            }
        }
    }
}

/* Control characters would print as boxes. A dot with a space before it parts one fact from the
 * next, so the mark stops Arabic or Hebrew from running on and reversing the date that follows. */
static void append_clean(GString *all, const char *text, bool keep_newlines) {
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool kept = !g_unichar_iscntrl(character) || (keep_newlines && character == '\n');
        if (character == MIDDLE_DOT && g_str_has_suffix(all->str, " ")) {
            g_string_append_unichar(all, LEFT_TO_RIGHT_MARK);
        }
        g_string_append_unichar(all, kept ? character : ' ');
    }
}

static PangoLayout *new_layout(double width) {
    PangoLayout *layout = pango_layout_new(this_threads_shaper()->context);
    /* The pages are in English, even where a line begins with a name in Arabic. */
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_single_paragraph_mode(layout, width < 0);
    pango_layout_set_width(layout, width < 0 ? -1 : pango_units(width));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    return layout;
}

static const char *end_of(const PangoLayoutLine *line) {
    return pango_layout_get_text(line->layout) + line->start_index + line->length;
}

static bool is_wrapped(const PangoLayoutLine *line) {
    return *end_of(line) != '\0' && *end_of(line) != '\n';
}

static bool splits_word(const PangoLayoutLine *line) {
    if (!is_wrapped(line) || end_of(line)[-1] == ' ') {
        return false;
    }
    const PangoLogAttr *places = pango_layout_get_log_attrs_readonly(line->layout, NULL);
    const char *text = pango_layout_get_text(line->layout);
    return !places[g_utf8_pointer_to_offset(text, end_of(line))].is_line_break;
}

/* Closes up any spaces from `visible_end` on, and returns the line's width. */
static int close_spaces(PangoLayoutLine *line, const char *visible_end) {
    const char *text = pango_layout_get_text(line->layout);
    int width = 0;
    for (const GSList *run = line->runs; run; run = run->next) {
        const PangoGlyphItem *item = run->data;
        for (int i = 0; i < item->glyphs->num_glyphs; i++) {
            PangoGlyphGeometry *geometry = &item->glyphs->glyphs[i].geometry;
            if (text + item->item->offset + item->glyphs->log_clusters[i] >= visible_end) {
                geometry->width = 0;
            }
            width += geometry->width;
        }
    }
    return width;
}

/* Returns where the line starts, in Pango's units. A line that was `wrapped` loses the spaces at
 * its end. Pango's own way rounds to whole pixels. */
static int align_line(PangoLayoutLine *line, bool wrapped, Align align) {
    const char *start = pango_layout_get_text(line->layout) + line->start_index;
    const char *end = start + line->length;
    while (wrapped && end > start && end[-1] == ' ') {
        end--;
    }
    int spare = MAX(0, pango_layout_get_width(line->layout) - close_spaces(line, end));
    return (int)(spare * share_to_the_left(align));
}

/* Pango guards the measuring of a font with one flag for the whole process. A thread that finds it
 * set keeps 0 as the width of that font's missing characters, so threads take turns to shape. */
static PangoLayoutIter *shape(PangoLayout *layout) {
    static GMutex turn;
    g_mutex_lock(&turn);
    PangoLayoutIter *iter = pango_layout_get_iter(layout);
    g_mutex_unlock(&turn);
    return iter;
}

static GPtrArray *read_lines(PangoLayout *layout, const LineSource *source, Align align) {
    GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)text_line_free);
    PangoLayoutIter *iter = shape(layout);
    do {
        PangoLayoutLine *shaped = pango_layout_iter_get_line_readonly(iter);
        int left = align_line(shaped, is_wrapped(shaped), align);
        TextLine *line = text_line_new(shaped, left, source);
        line->splits_word = splits_word(shaped);
        g_ptr_array_add(lines, line);
    } while (pango_layout_iter_next_line(iter));
    pango_layout_iter_free(iter);
    return lines;
}

GPtrArray *shaper_break_lines(const TextSpan *spans, int span_count, double width_mm, Align align) {
    g_autofree int *span_ends = g_new0(int, (gsize)span_count + 1);
    g_autoptr(GString) text = g_string_new(NULL);
    double largest_pt = 0.01;
    for (int i = 0; i < span_count; i++) {
        append_clean(text, spans[i].text, width_mm >= 0);
        span_ends[i] = (int)text->len;
        largest_pt = fmax(largest_pt, spans[i].style.size_pt);
    }
    LineSource source = {spans, span_ends, largest_pt * MM_PER_POINT / SHAPING_EM};
    PangoAttrList *attributes = pango_attr_list_new();
    for (int i = 0; i < span_count; i++) {
        mark_span(attributes, &source, i);
    }
    part_rare_ligatures(attributes, text->str);
    g_autoptr(PangoLayout) layout = new_layout(width_mm / source.mm_per_unit);
    /* Without this, Pango would look up a default font to measure empty lines and hyphens by. */
    TextStyle first = span_count > 0 ? spans[0].style : text_style(FONT_BOOK, largest_pt);
    PangoFontDescription *font = describe_font(first, SHAPING_EM);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_text(layout, text->str, (int)text->len);
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    return read_lines(layout, &source, align);
}

static char *label_key(const char *text, TextStyle style) {
    int flags = style.bold + 2 * style.italic + 4 * style.small_caps;
    if (style.tracking_em == 0 && style.rise_em == 0) {
        const char prefix[] = {(char)('a' + style.font), (char)('a' + flags), '\0'};
        return g_strconcat(prefix, text, NULL);
    }
    return g_strdup_printf("%d %d %a %a %s", style.font, flags, style.tracking_em, style.rise_em,
                           text);
}

const TextLine *shaper_label(const char *text, TextStyle style) {
    GHashTable *labels = this_threads_shaper()->labels;
    g_autofree char *key = label_key(text ? text : "", style);
    TextLine *line = g_hash_table_lookup(labels, key);
    if (line) {
        return line;
    }
    if (g_hash_table_size(labels) >= MAX_REMEMBERED_LABELS) {
        g_hash_table_remove_all(labels);
    }
    style.size_pt = 1 / MM_PER_POINT;
    g_autoptr(GPtrArray) lines =
        shaper_break_lines(&(TextSpan){text, style, NULL}, 1, -1, ALIGN_LEFT);
    line = g_ptr_array_steal_index(lines, 0);
    g_hash_table_insert(labels, g_steal_pointer(&key), line);
    return line;
}
