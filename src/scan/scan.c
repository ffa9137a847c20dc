#include "scan/scan.h"

#include "engine/record/transcript.h"

enum { LEAST_USUAL_SIDE_PX = 800 };

static void free_listed_sighting(void *sighting) {
    sighting_free(sighting);
}

Scan *scan_new(GBytes *file, const ScanOptions *options, Problem *problem) {
    Photo *photo = photo_new(file, options, problem);
    if (!photo) {
        return NULL;
    }
    g_autoptr(Scan) scan = g_new(Scan, 1);
    *scan = (Scan){photo, g_ptr_array_new_with_free_func(free_listed_sighting)};
    for (GameKind kind = 0; kind < GAME_KIND_COUNT && scan->sightings->len == 0; kind++) {
        if (game_look(kind)->scanner) {
            game_look(kind)->scanner->read(photo, options, scan->sightings);
        }
    }
    if (scan->sightings->len == 0) {
        const bool is_small = MAX(photo->seen->width, photo->seen->height) < LEAST_USUAL_SIDE_PX;
        problem_set(problem, PROBLEM_NO_GAME, "no game can be seen in this picture%s",
                    is_small ? ", which has few pixels; use the photo at its full size"
                             : "; photograph the whole sheet from above, flat and in good light");
        return NULL;
    }
    return g_steal_pointer(&scan);
}

void scan_free(Scan *scan) {
    photo_free(scan->photo);
    g_ptr_array_unref(scan->sightings);
    g_free(scan);
}

Transcript *scan_transcript(const Scan *scan, int index, const char *name) {
    const Sighting *sighting = scan->sightings->pdata[index];
    Transcript *transcript =
        sighting->json ? transcript_from_text(name, sighting->json, NULL) : transcript_new(name);
    transcript->index = index + 1;
    /* A line and a column of the JSON mean nothing to someone who has only the photo. */
    for (guint i = 0; i < transcript->entries->len; i++) {
        g_array_index(transcript->entries, Entry, i).place = (Place){0};
    }
    g_autofree char *board =
        scan->sightings->len > 1 ? g_strdup_printf("board %d: ", index + 1) : g_strdup("");
    for (guint i = 0; i < sighting->doubts->len; i++) {
        const char *message = g_array_index(sighting->doubts, ScanDoubt, i).message;
        if (i == 0 && !sighting->json) {
            transcript_refuse(transcript, (Place){0}, PROBLEM_UNCLEAR_PHOTO, "%s%s", board,
                              message);
        } else {
            transcript_warn(transcript, (Place){0}, PROBLEM_UNCLEAR_PHOTO, "%s%s", board, message);
        }
    }
    return transcript;
}
