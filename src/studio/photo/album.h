/* The photos that are being mended, so that a phone need not send one again for each tap. They are
 * only ever in memory. One goes when its page is left, when it has lain unread for a while, or when
 * newer ones need the room; its page then sends it again. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { ALBUM_SECONDS = 300, ALBUM_MOST_PHOTOS = 200, ALBUM_MOST_BYTES = 256 << 20 };

typedef struct Album Album;

Album *album_new(void);
void album_free(Album *album);

/* Copies both. */
void album_add(Album *album, const char *id, const GString *file);

/* Borrowed until the album next changes, or NULL. Its time starts again. */
const GString *album_look(Album *album, const char *id);

void album_remove(Album *album, const char *id);

/* Removes those that have been unread for too long at this monotonic time. */
void album_tidy(Album *album, gint64 now_us);
