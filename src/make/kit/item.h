/* One thing in the kit: its files, and its card on the index page. */
#pragma once

#include "make/deliver.h"

/* In the order of the index page. */
typedef enum { SHELF_GAMES, SHELF_PLAY, SHELF_BOOKS, SHELF_LESSONS, SHELF_COUNT } Shelf;

typedef struct {
    char *label;
    char *path; /* from the kit's folder */
    int page_count;
} KitFile;

/* Owns everything it points to. The texts are plain, and any but the title may be NULL. */
typedef struct {
    Shelf shelf;
    char *title, *detail;
    char *fault;      /* what is wrong with a game */
    char *preview_of; /* the path of the file that the preview shows */
    char *preview;    /* a picture's path */
    int preview_width_px, preview_height_px;
    GArray *files;   /* of KitFile */
    Receipt receipt; /* after a failure, nothing more is written */
} KitItem;

KitItem *kit_item_new(Shelf shelf);
void kit_item_free(KitItem *item);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KitItem, kit_item_free)

/* Writes a document into the shelf's folder. `pages` may be NULL, when making them has just filled
 * in the receipt's failure. */
void kit_item_add(KitItem *item, const Run *run, const char *label, const char *name, FileType type,
                  const Pages *pages);

/* Writes a small picture of the first page of the document that was just added. */
void kit_item_add_preview(KitItem *item, const Run *run, const char *name, const Pages *pages);

/* Names the files, and reports a document that could not be made, since the rest still can be.
 * False, with the problem, only when a file could not be written. */
bool kit_item_report(const KitItem *item, const Run *run, Problem *problem);
