/* Private to render/: a document's targets, links and bookmarks, matched up. A name means its first
 * target in the same part, or else in the whole document, and links and bookmarks that lead nowhere
 * are left out. Pages count from 0. */
#pragma once

#include "press/scene/pages.h"

typedef struct {
    const char *name; /* ASCII, with nothing that needs quoting */
    int page;
    Vec at;
} Target;

typedef struct {
    int page;
    Rect area;
    const char *address;  /* escaped likewise; NULL for a link within the document */
    const Target *target; /* otherwise */
} PageLink;

typedef struct {
    const char *title;
    int parent; /* an earlier entry, or -1 */
    const Target *target;
} OutlineEntry;

typedef struct {
    GPtrArray *targets; /* of Target */
    GArray *links;      /* of PageLink */
    GArray *outline;    /* of OutlineEntry */
    GPtrArray *strings; /* which all those point to */
} Navigation;

/* `pages_before` is how many the file already has, and keeps the names apart from theirs. */
Navigation *navigation_new(const Pages *pages, int pages_before);
void navigation_free(Navigation *navigation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Navigation, navigation_free)
