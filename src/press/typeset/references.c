/* "(page 12)" after a book's links to its own headings, since paper cannot be clicked. A paragraph
 * with such a link takes its room before the pages are broken, and gets its words after. */
#include "press/typeset/galley.h"

#include <string.h>

/* Digits are all of one width, so this keeps room for any page below 100. */
enum { STAND_IN_PAGE = 99 };

static void referrer_clear(void *item) {
    Referrer *referrer = item;
    prose_free(referrer->words);
    g_ptr_array_unref(referrer->lines);
}

static bool ends_reference(const Prose *words, guint index) {
    const ProseRun *run = &g_array_index(words->runs, ProseRun, index);
    return run->link && !strchr(run->link, ':') &&
           (index + 1 == words->runs->len || g_strcmp0(run->link, run[1].link) != 0);
}

/* 0 for a heading inside a row, whose page is not kept. `headings` is NULL until pages are known.
 */
static int page_of(GHashTable *headings, const char *link) {
    if (!headings) {
        return STAND_IN_PAGE;
    }
    const Heading *heading = g_hash_table_lookup(headings, link);
    return heading ? heading->page : 0;
}

static TextBlock *block_with_pages(const Flow *flow, const Prose *words, TypeSetting setting,
                                   GHashTable *headings) {
    g_autoptr(Prose) numbered = prose_new();
    for (guint i = 0; i < words->runs->len; i++) {
        const ProseRun *run = &g_array_index(words->runs, ProseRun, i);
        prose_add_link(numbered, run->text, run->marks, run->link);
        const int page = ends_reference(words, i) ? page_of(headings, run->link) : 0;
        if (page > 0) {
            g_autofree char *note = g_strdup_printf(" (page\u00a0%d)", page);
            prose_add(numbered, note, PROSE_PLAIN);
        }
    }
    return galley_running_block(flow, numbered, setting);
}

bool galley_refers(const Flow *flow, const Prose *words) {
    for (guint i = 0; flow->referrers && i < words->runs->len; i++) {
        if (ends_reference(words, i)) {
            return true;
        }
    }
    return false;
}

void galley_reserve_referrer(Flow *flow, const Prose *words, TypeSetting setting) {
    g_autoptr(TextBlock) block = block_with_pages(flow, words, setting, NULL);
    const Referrer referrer = {
        prose_copy(words), setting,
        galley_blank_lines(flow, text_block_line_count(block), setting.style, setting.width_mm, 0)};
    g_array_set_clear_func(flow->referrers, referrer_clear);
    g_array_append_val(flow->referrers, referrer);
}

/* Should the true numbers need another line, smaller type finds the room. */
static void fill_referrer(const Flow *flow, const Referrer *referrer, GHashTable *headings) {
    static const double REDUCTION = 0.98;
    TypeSetting setting = referrer->setting;
    for (;; setting.style.size_pt *= REDUCTION) {
        g_autoptr(TextBlock) block = block_with_pages(flow, referrer->words, setting, headings);
        if (text_block_line_count(block) <= (int)referrer->lines->len) {
            draw_lines(referrer->lines, block, referrer->setting.style);
            return;
        }
    }
}

void galley_fill_referrers(const Flow *flow) {
    g_autoptr(GHashTable) headings = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < flow->slabs->len; i++) {
        Heading *heading = galley_slab(flow, i)->heading;
        if (heading) {
            g_hash_table_insert(headings, (char *)heading->target, heading);
        }
    }
    for (guint i = 0; flow->referrers && i < flow->referrers->len; i++) {
        fill_referrer(flow, &g_array_index(flow->referrers, Referrer, i), headings);
    }
}
