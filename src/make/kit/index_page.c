#include "make/kit/index_page.h"

#include "base/assets.h"
#include "base/words.h"

#include <string.h>

struct IndexPage {
    GString *cards[SHELF_COUNT];
};

IndexPage *index_page_new(void) {
    IndexPage *page = g_new(IndexPage, 1);
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        page->cards[shelf] = g_string_new(NULL);
    }
    return page;
}

void index_page_free(IndexPage *page) {
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        g_string_free(page->cards[shelf], TRUE);
    }
    g_free(page);
}

/* Every argument is escaped. */
G_GNUC_PRINTF(2, 3) static void append_markup(GString *html, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(html, markup);
}

static void append_text(GString *html, const char *element, const char *class_name,
                        const char *text) {
    if (text) {
        g_autofree char *printable = words_printable(text);
        append_markup(html, "  <%s class=\"%s\">%s</%s>\n", element, class_name, printable,
                      element);
    }
}

static char *address_of(const char *path) {
    return g_uri_escape_string(path, "/", FALSE);
}

static void append_preview(GString *html, const KitItem *item) {
    g_autofree char *target = address_of(item->preview_of);
    g_autofree char *source = address_of(item->preview);
    g_autofree char *title = words_printable(item->title);
    append_markup(html,
                  "  <a class=\"preview\" href=\"%s\"><img src=\"%s\" width=\"%d\" height=\"%d\" "
                  "alt=\"%s\" loading=\"lazy\"></a>\n",
                  target, source, item->preview_width_px, item->preview_height_px, title);
}

static void append_files(GString *html, const GArray *files) {
    g_string_append(html, "  <ul>\n");
    for (guint i = 0; i < files->len; i++) {
        const KitFile *file = &g_array_index(files, KitFile, i);
        g_autofree char *target = address_of(file->path);
        append_markup(html, "    <li><a href=\"%s\">%s", target, file->label);
        if (file->page_count > 1) {
            append_markup(html, " <small>%d pages</small>", file->page_count);
        }
        g_string_append(html, "</a></li>\n");
    }
    g_string_append(html, "  </ul>\n");
}

void index_page_add(IndexPage *page, const KitItem *item) {
    GString *html = page->cards[item->shelf];
    g_string_append(html, "<article>\n");
    if (item->preview) {
        append_preview(html, item);
    }
    append_text(html, "h3", "title", item->title);
    append_text(html, "p", "detail", item->detail);
    append_text(html, "p", "fault", item->fault);
    append_files(html, item->files);
    g_string_append(html, "</article>\n");
}

/* The template is read once from top to bottom, so a name that looks like a slot stays a name. */
char *index_page_html(const IndexPage *page, bool of_examples) {
    const char *const fillings[] = {of_examples
                                        ? "The program played these example games against itself."
                                        : "Each game was replayed and checked, move by move.",
                                    page->cards[SHELF_GAMES]->str,
                                    page->cards[SHELF_PLAY]->str,
                                    page->cards[SHELF_BOOKS]->str,
                                    page->cards[SHELF_LESSONS]->str,
                                    LEADLIGHT_VERSION};
    GString *html = g_string_new(NULL);
    const char *rest = asset_text("templates/kit/index.html");
    for (size_t i = 0; i < G_N_ELEMENTS(fillings); i++) {
        const char *slot = strstr(rest, "{{");
        g_string_append_len(html, rest, slot - rest);
        g_string_append(html, fillings[i]);
        rest = strstr(slot, "}}") + 2;
    }
    g_string_append(html, rest);
    return g_string_free(html, FALSE);
}
