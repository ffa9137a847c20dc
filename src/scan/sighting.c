#include "scan/sighting.h"

static void clear_doubt(void *doubt) {
    g_free(((ScanDoubt *)doubt)->message);
}

static void clear_mark(void *mark) {
    g_array_unref(((SeenMark *)mark)->points);
}

Sighting *sighting_new(GameKind kind, const Warp *warp) {
    Sighting *sighting = g_new(Sighting, 1);
    *sighting = (Sighting){.kind = kind,
                           .warp = *warp,
                           .doubts = g_array_new(FALSE, FALSE, sizeof(ScanDoubt)),
                           .marks = g_array_new(FALSE, FALSE, sizeof(SeenMark))};
    g_array_set_clear_func(sighting->doubts, clear_doubt);
    g_array_set_clear_func(sighting->marks, clear_mark);
    return sighting;
}

void sighting_free(Sighting *sighting) {
    g_free(sighting->json);
    g_array_unref(sighting->doubts);
    g_array_unref(sighting->marks);
    g_free(sighting);
}

void sighting_doubt(Sighting *sighting, const Vec *place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ScanDoubt doubt = {.message = g_strdup_vprintf(format, arguments), .has_place = place != NULL};
    va_end(arguments);
    if (place) {
        doubt.board = *place;
        doubt.photo = warp_to_photo(&sighting->warp, *place);
    }
    g_array_append_val(sighting->doubts, doubt);
}

void sighting_mark(Sighting *sighting, const Vec *points, int count, Player owner) {
    const SeenMark mark = {g_array_new(FALSE, FALSE, sizeof(Vec)), owner};
    for (int i = 0; i < count; i++) {
        const Vec seen = warp_to_photo(&sighting->warp, points[i]);
        g_array_append_val(mark.points, seen);
    }
    g_array_append_val(sighting->marks, mark);
}
