#include "press/scene/pages.h"

static void clear_bookmark(void *data) {
    Bookmark *bookmark = data;
    g_free(bookmark->title);
    g_free(bookmark->target);
}

Pages *pages_new(const char *title) {
    Pages *pages = g_new0(Pages, 1);
    pages->title = g_strdup(title);
    pages->scenes = g_ptr_array_new_with_free_func((GDestroyNotify)scene_unref);
    pages->bookmarks = g_array_new(FALSE, FALSE, sizeof(Bookmark));
    g_array_set_clear_func(pages->bookmarks, clear_bookmark);
    pages->parts = g_array_new(FALSE, TRUE, sizeof(int));
    return pages;
}

void pages_free(Pages *pages) {
    if (pages) {
        g_free(pages->title);
        g_ptr_array_unref(pages->scenes);
        g_array_unref(pages->bookmarks);
        g_array_unref(pages->parts);
        g_clear_pointer(&pages->holds_ms, g_array_unref);
        g_free(pages);
    }
}

void pages_add(Pages *pages, Scene *scene) {
    g_ptr_array_add(pages->scenes, scene_ref(scene));
    g_array_set_size(pages->parts, pages->scenes->len);
}

void pages_add_frame(Pages *pages, Scene *scene, int hold_ms) {
    pages_add(pages, scene);
    pages->holds_ms = pages->holds_ms ? pages->holds_ms : g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(pages->holds_ms, hold_ms);
}

int pages_hold_ms(const Pages *pages, int page) {
    return pages->holds_ms ? g_array_index(pages->holds_ms, int, page) : 0;
}

void pages_add_bookmark(Pages *pages, int level, const char *title, const char *target) {
    Bookmark bookmark = {g_strdup(title), g_strdup(target), level, 0};
    g_array_append_val(pages->bookmarks, bookmark);
}

static void copy_bookmarks(Pages *pages, const Pages *more, int first_page) {
    for (guint i = 0; i < more->bookmarks->len; i++) {
        Bookmark bookmark = g_array_index(more->bookmarks, Bookmark, i);
        Bookmark copy = {g_strdup(bookmark.title), g_strdup(bookmark.target), bookmark.level,
                         first_page + bookmark.part};
        g_array_append_val(pages->bookmarks, copy);
    }
}

Pages *pages_new_like(const Pages *model) {
    Pages *pages = pages_new(model->title);
    copy_bookmarks(pages, model, 0);
    return pages;
}

int pages_part(const Pages *pages, int page) {
    return page < (int)pages->parts->len ? g_array_index(pages->parts, int, page) : 0;
}

void pages_append(Pages *pages, const Pages *more) {
    int first_page = (int)pages->scenes->len;
    for (int i = 0; i < (int)more->scenes->len; i++) {
        pages_add(pages, more->scenes->pdata[i]);
        g_array_index(pages->parts, int, first_page + i) = first_page + pages_part(more, i);
    }
    copy_bookmarks(pages, more, first_page);
}
