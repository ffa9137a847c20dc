#include "press/render/navigation.h"

#include "base/words.h"
#include "press/render/formats.h"

typedef struct {
    Navigation *navigation;
    GHashTable *names; /* from a target's name, with its part or after a space, to the Target */
    int pages_before;
    int page, part;
} LinkSurvey;

static char *keep(const LinkSurvey *survey, char *string) {
    g_ptr_array_add(survey->navigation->strings, string);
    return string;
}

static char *name_in_part(const LinkSurvey *survey, const char *name, int part) {
    g_autofree char *escaped = g_uri_escape_string(name, NULL, FALSE);
    int first_page = survey->pages_before + part;
    return first_page > 0 ? g_strdup_printf("%s.%d", escaped, first_page + 1) : g_strdup(escaped);
}

static const Target *find_target(const LinkSurvey *survey, const char *name, int part) {
    g_autofree char *own = name_in_part(survey, name ? name : "", part);
    g_autofree char *any = g_strconcat(" ", name, NULL);
    const Target *target = g_hash_table_lookup(survey->names, own);
    return target ? target : g_hash_table_lookup(survey->names, any);
}

static void note_target(void *context, const Op *op, Transform to_page) {
    LinkSurvey *survey = context;
    if (op->kind != OP_TARGET) {
        return;
    }
    char *own = keep(survey, name_in_part(survey, op->note.text, survey->part));
    if (g_hash_table_contains(survey->names, own)) {
        return;
    }
    Target *target = g_new(Target, 1);
    *target =
        (Target){own, survey->page, transform_point(to_page, (Vec){op->bounds.x, op->bounds.y})};
    g_ptr_array_add(survey->navigation->targets, target);
    g_hash_table_insert(survey->names, own, target);
    char *any = keep(survey, g_strconcat(" ", op->note.text, NULL));
    if (!g_hash_table_contains(survey->names, any)) {
        g_hash_table_insert(survey->names, any, target);
    }
}

static void note_link(void *context, const Op *op, Transform to_page) {
    LinkSurvey *survey = context;
    if (op->kind != OP_LINK) {
        return;
    }
    PageLink link = {.page = survey->page, .area = transform_rect(to_page, op->bounds)};
    if (render_is_web_address(op->note.text)) {
        link.address = keep(survey, g_uri_escape_string(op->note.text, ":/?#@!$&*+,;=%", FALSE));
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
        OutlineEntry entry = {keep(survey, words_printable(bookmark->title)), parent, target};
        g_array_append_val(outline, entry);
    }
}

Navigation *navigation_new(const Pages *pages, int pages_before) {
    Navigation *navigation = g_new(Navigation, 1);
    navigation->strings = g_ptr_array_new_with_free_func(g_free);
    navigation->targets = g_ptr_array_new_with_free_func(g_free);
    navigation->links = g_array_new(FALSE, FALSE, sizeof(PageLink));
    navigation->outline = g_array_new(FALSE, FALSE, sizeof(OutlineEntry));
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    LinkSurvey survey = {navigation, names, pages_before, 0, 0};
    survey_pages(&survey, pages, note_target);
    survey_pages(&survey, pages, note_link);
    read_bookmarks(&survey, pages->bookmarks);
    return navigation;
}

void navigation_free(Navigation *navigation) {
    if (navigation) {
        g_ptr_array_unref(navigation->strings);
        g_ptr_array_unref(navigation->targets);
        g_array_unref(navigation->links);
        g_array_unref(navigation->outline);
        g_free(navigation);
    }
}
