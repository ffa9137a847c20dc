/* From the bytes of a photo to the games in it. The same bytes and options give the same result. */
#pragma once

#include "engine/record/reader.h"
#include "scan/sighting.h"

/* Owns what it points to. */
typedef struct {
    Photo *photo;
    GPtrArray *sightings; /* of Sighting; at least one */
} Scan;

/* NULL when the file is no picture that can be read, or shows no game. */
Scan *scan_new(GBytes *file, const ScanOptions *options, Problem *problem);
void scan_free(Scan *scan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scan, scan_free)

/* One sighting as if it had been read from the file `name`. Its doubts are warnings, and the first
 * is an error if there is no record. */
Transcript *scan_transcript(const Scan *scan, int index, const char *name);
