/* A finished document: scenes in order, and what a PDF says about them. */
#pragma once

#include "press/scene/scene.h"

typedef struct {
    char *title;
    char *target; /* a scene_target on some page */
    int level;    /* from 1 */
    int part;     /* the first page of the part that it belongs to */
} Bookmark;

/* Owns everything it points to. */
typedef struct {
    char *title;
    GPtrArray *scenes; /* of Scene */
    GArray *bookmarks; /* of Bookmark */
    GArray *parts;     /* of int: for each page, the first page of the document that it came from */
    GArray *holds_ms;  /* of int: how long each page shows, when they are a film; otherwise NULL */
} Pages;

Pages *pages_new(const char *title);

/* The same title and bookmarks, but no pages yet. */
Pages *pages_new_like(const Pages *model);
void pages_free(Pages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pages, pages_free)

/* Takes its own reference. */
void pages_add(Pages *pages, Scene *scene);

/* The same for a film, whose pages are all frames of one size. A still is held for 0 ms. */
void pages_add_frame(Pages *pages, Scene *scene, int hold_ms);
int pages_hold_ms(const Pages *pages, int page);

void pages_add_bookmark(Pages *pages, int level, const char *title, const char *target);

/* Adds all of another document's pages and bookmarks. Where both have a target of the same name,
 * each one's links and bookmarks lead to its own. */
void pages_append(Pages *pages, const Pages *more);
int pages_part(const Pages *pages, int page);

/* Printers cannot reach the edge of the sheet, so documents keep their ink this far from it. */
#define PAPER_SAFE_MARGIN_MM 8.0

/* The sheet that a document is made for, already turned if it is landscape. */
typedef struct {
    double width_mm, height_mm;
    bool mono; /* black ink only: hatching and dashes stand in for colour */
} Paper;
