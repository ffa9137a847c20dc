#include "press/text/align.h"

enum { NO_BREAK_SPACE = 0xa0 };

/* Adds a line's spaces to `inner`, closes up any from `visible_end` on, and returns its width. */
static int gather_spaces(PangoLayoutLine *line, const char *visible_end, GPtrArray *inner) {
    const char *text = pango_layout_get_text(line->layout);
    int width = 0;
    for (const GSList *run = line->runs; run; run = run->next) {
        const PangoGlyphItem *item = run->data;
        for (int i = 0; i < item->glyphs->num_glyphs; i++) {
            PangoGlyphGeometry *geometry = &item->glyphs->glyphs[i].geometry;
            const char *at = text + item->item->offset + item->glyphs->log_clusters[i];
            if (at >= visible_end) {
                geometry->width = 0;
            } else if (*at == ' ' || g_utf8_get_char(at) == NO_BREAK_SPACE) {
                g_ptr_array_add(inner, geometry);
            }
            width += geometry->width;
        }
    }
    return width;
}

int align_line(PangoLayoutLine *line, bool wrapped, Align align) {
    const char *start = pango_layout_get_text(line->layout) + line->start_index;
    const char *end = start + line->length;
    while (wrapped && end > start && end[-1] == ' ') {
        end--;
    }
    g_autoptr(GPtrArray) spaces = g_ptr_array_new();
    int width = gather_spaces(line, end, spaces);
    int spare = MAX(0, pango_layout_get_width(line->layout) - width);
    if (align == ALIGN_JUSTIFY && wrapped) {
        for (guint i = 0; i < spaces->len; i++) {
            int extra = spare / (int)(spaces->len - i);
            ((PangoGlyphGeometry *)spaces->pdata[i])->width += extra;
            spare -= extra;
        }
    }
    return (int)(spare * share_to_the_left(align));
}
