#include "studio/photo/album.h"

typedef struct {
    char *id;
    GString *file;
    gint64 used_us;
} HeldPhoto;

struct Album {
    GQueue photos; /* of HeldPhoto, the longest unread first */
    size_t bytes;
};

static void drop(Album *album, GList *link) {
    HeldPhoto *photo = link->data;
    album->bytes -= photo->file->len;
    g_queue_delete_link(&album->photos, link);
    g_string_free(photo->file, TRUE);
    g_free(photo->id);
    g_free(photo);
}

static int differs(const void *photo, const void *id) {
    return g_strcmp0(((const HeldPhoto *)photo)->id, id);
}

Album *album_new(void) {
    return g_new0(Album, 1);
}

void album_free(Album *album) {
    album_tidy(album, G_MAXINT64);
    g_free(album);
}

void album_add(Album *album, const char *id, const GString *file) {
    while (album->photos.head && (album->photos.length >= ALBUM_MOST_PHOTOS ||
                                  album->bytes + file->len > ALBUM_MOST_BYTES)) {
        drop(album, album->photos.head);
    }
    HeldPhoto *photo = g_new(HeldPhoto, 1);
    *photo = (HeldPhoto){g_strdup(id), g_string_new_len(file->str, (gssize)file->len),
                         g_get_monotonic_time()};
    album->bytes += file->len;
    g_queue_push_tail(&album->photos, photo);
}

const GString *album_look(Album *album, const char *id) {
    GList *link = g_queue_find_custom(&album->photos, id, differs);
    if (!link) {
        return NULL;
    }
    HeldPhoto *photo = link->data;
    photo->used_us = g_get_monotonic_time();
    g_queue_unlink(&album->photos, link);
    g_queue_push_tail_link(&album->photos, link);
    return photo->file;
}

void album_remove(Album *album, const char *id) {
    GList *link = g_queue_find_custom(&album->photos, id, differs);
    if (link) {
        drop(album, link);
    }
}

void album_tidy(Album *album, gint64 now_us) {
    const gint64 stale_us = now_us - (gint64)ALBUM_SECONDS * G_USEC_PER_SEC;
    while (album->photos.head && ((HeldPhoto *)album->photos.head->data)->used_us <= stale_us) {
        drop(album, album->photos.head);
    }
}
