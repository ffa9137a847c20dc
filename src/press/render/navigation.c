#include "press/render/navigation.h"

#include "base/words.h"
#include "press/render/formats.h"

typedef struct {
    Navigation *navigation;
    GHashTable *numbers; /* from a target's name, with its part or after a space, to its index */
    int pages_before;
    int page, part;
} LinkSurvey;

static char *name_in_part(const LinkSurvey *survey, const char *name, int part) {
    g_autofree char *escaped = g_uri_escape_string(name, NULL, FALSE);
    int first_page = survey->pages_before + part;
    return first_page > 0 ? g_strdup_printf("%s.%d", escaped, first_page + 1) : g_strdup(escaped);
}

static const Target *find_target(const LinkSurvey *survey, const char *name, int part) {
    g_autofree char *own = name_in_part(survey, name ? name : "", part);
    g_autofree char *any = g_strconcat(" ", name, NULL);
    void *index = NULL;
    return g_hash_table_lookup_extended(survey->numbers, own, NULL, &index) ||
                   g_hash_table_lookup_extended(survey->numbers, any, NULL, &index)
               ? &g_array_index(survey->navigation->targets, Target, GPOINTER_TO_UINT(index))
               : NULL;
}

static bool claim_name(LinkSurvey *survey, const char *name) {
    void *index = GUINT_TO_POINTER(survey->navigation->targets->len);
    return !g_hash_table_contains(survey->numbers, name) &&
           g_hash_table_insert(survey->numbers, g_strdup(name), index);
}

static void note_target(void *context, const Op *op, Transform to_page) {
    LinkSurvey *survey = context;
    if (op->kind != OP_TARGET) {
        return;
    }
    g_autofree char *own = name_in_part(survey, op->note.text, survey->part);
    g_autofree char *any = g_strconcat(" ", op->note.text, NULL);
    if (claim_name(survey, own)) {
        claim_name(survey, any);
        Target target = {g_steal_pointer(&own), survey->page,
                         transform_point(to_page, (Vec){op->bounds.x, op->bounds.y})};
        g_array_append_val(survey->navigation->targets, target);
    }
}

static void note_link(void *context, const Op *op, Transform to_page) {
    LinkSurvey *survey = context;
    if (op->kind != OP_LINK) {
        return;
    }
    PageLink link = {.page = survey->page, .area = transform_rect(to_page, op->bounds)};
    if (render_is_web_address(op->note.text)) {
        link.address = g_uri_escape_string(op->note.text, ":/?#@!$&*+,;=%", FALSE);
    } else {
        link.target = find_target(survey, op->note.text, survey->part);
    }
    if (link.address || link.target) {
        g_array_append_val(survey->navigation->links, link);
    }
}

static void survey_pages(LinkSurvey *survey, const Pages *pages,
                         void (*note)(void *context, const Op *op, Transform to_page)) {
    for (survey->page = 0; survey->page < (int)pages->scenes->len; survey->page++) {
        survey->part = pages_part(pages, survey->page);
        scene_replay(pages->scenes->pdata[survey->page], TRANSFORM_NONE,
                     &(Visitor){.visit = note, .context = survey});
    }
}

static void read_bookmarks(const LinkSurvey *survey, const GArray *bookmarks) {
    GArray *outline = survey->navigation->outline;
    g_autofree int *levels = g_new0(int, bookmarks->len + 1);
    for (guint i = 0; i < bookmarks->len; i++) {
        const Bookmark *bookmark = &g_array_index(bookmarks, Bookmark, i);
        const Target *target = find_target(survey, bookmark->target, bookmark->part);
        if (!target) {
            continue;
        }
        int parent = (int)outline->len - 1;
        while (parent >= 0 && levels[parent] >= bookmark->level) {
            parent = g_array_index(outline, OutlineEntry, parent).parent;
        }
        levels[outline->len] = bookmark->level;
        OutlineEntry entry = {words_printable(bookmark->title), parent, target};
        g_array_append_val(outline, entry);
    }
}

Navigation *navigation_new(const Pages *pages, int pages_before) {
    Navigation *navigation = g_new(Navigation, 1);
    navigation->targets = g_array_new(FALSE, FALSE, sizeof(Target));
    navigation->links = g_array_new(FALSE, FALSE, sizeof(PageLink));
    navigation->outline = g_array_new(FALSE, FALSE, sizeof(OutlineEntry));
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    LinkSurvey survey = {navigation, numbers, pages_before, 0, 0};
    survey_pages(&survey, pages, note_target);
    survey_pages(&survey, pages, note_link);
    read_bookmarks(&survey, pages->bookmarks);
    return navigation;
}

void navigation_free(Navigation *navigation) {
    if (!navigation) {
        return;
    }
    for (guint i = 0; i < navigation->targets->len; i++) {
        g_free(g_array_index(navigation->targets, Target, i).name);
    }
    for (guint i = 0; i < navigation->links->len; i++) {
        g_free(g_array_index(navigation->links, PageLink, i).address);
    }
    for (guint i = 0; i < navigation->outline->len; i++) {
        g_free(g_array_index(navigation->outline, OutlineEntry, i).title);
    }
    g_array_unref(navigation->targets);
    g_array_unref(navigation->links);
    g_array_unref(navigation->outline);
    g_free(navigation);
}
