#include "make/kit/item.h"

#include <math.h>

static const char PREVIEW_FOLDER[] = "previews";

static const struct {
    const char *folder;
    int preview_width_px;
} SHELVES[SHELF_COUNT] = {[SHELF_GAMES] = {"games", 800},
                          [SHELF_PLAY] = {"play", 480},
                          [SHELF_BOOKS] = {"books", 480},
                          [SHELF_LESSONS] = {"lessons", 480}};

static void clear_file(void *data) {
    KitFile *file = data;
    g_free(file->label);
    g_free(file->path);
}

KitItem *kit_item_new(Shelf shelf) {
    KitItem *item = g_new(KitItem, 1);
    *item = (KitItem){.shelf = shelf,
                      .files = g_array_new(FALSE, FALSE, sizeof(KitFile)),
                      .receipt = receipt_new()};
    g_array_set_clear_func(item->files, clear_file);
    return item;
}

void kit_item_free(KitItem *item) {
    g_free(item->title);
    g_free(item->detail);
    g_free(item->fault);
    g_free(item->preview_of);
    g_free(item->preview);
    g_array_unref(item->files);
    receipt_clear(&item->receipt);

    g_free(item);
}

/* Returns the file's path from the kit's folder, or NULL on failure. */
static char *write_into(KitItem *item, const Run *run, const char *folder, const char *name,
                        FileType type, const Pages *pages) {
    g_autofree char *inside = g_strjoin("/", folder, name, NULL);
    const DocumentName document = {inside, NULL, type};
    const bool written = item->receipt.failure.code == PROBLEM_NONE &&
                         deliver_quietly(run, document, pages, 1, &item->receipt);
    return written ? document_file_name(document) : NULL;
}

void kit_item_add(KitItem *item, const Run *run, const char *label, const char *name, FileType type,
                  const Pages *pages) {
    char *path = write_into(item, run, SHELVES[item->shelf].folder, name, type, pages);
    if (path) {
        const KitFile file = {g_strdup(label), path, (int)pages->scenes->len};
        g_array_append_val(item->files, file);
    }
}

void kit_item_add_preview(KitItem *item, const Run *run, const char *name, const Pages *pages) {
    if (item->receipt.failure.code != PROBLEM_NONE) {
        return;
    }
    item->preview_of = g_strdup(g_array_index(item->files, KitFile, item->files->len - 1).path);
    Scene *scene = pages->scenes->pdata[0];
    g_autoptr(Pages) first = pages_new(pages->title);
    pages_add(first, scene);
    item->preview_width_px = SHELVES[item->shelf].preview_width_px;
    const double px_per_mm = item->preview_width_px / scene_width_mm(scene);
    item->preview_height_px = (int)lround(scene_height_mm(scene) * px_per_mm);
    Request small = *run->request;
    small.dpi = px_per_mm * MM_PER_INCH;
    const Run previewing = {&small, run->sink};
    item->preview = write_into(item, &previewing, PREVIEW_FOLDER, name, FILE_PNG, first);
}

bool kit_item_report(const KitItem *item, const Run *run, Problem *problem) {
    if (!receipt_show(&item->receipt, run, problem) && problem->code != PROBLEM_IO) {
        run->sink->error(run->sink, problem);
    }
    return problem->code != PROBLEM_IO;
}
