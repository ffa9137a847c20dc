/* Shaped text as plain data. It names its font by file and holds nothing of Pango's, so it outlives
 * the thread that shaped it, and text from any thread shares one embedded font. */
#pragma once

#include "press/scene/path.h"

typedef struct {
    const char *file; /* interned, so equal files are equal pointers */
    int index;        /* of the face within the file */
    bool embolden;    /* the font has no bold of its own */
    double slant;     /* sideways lean for each unit of height, when it has no italic */
} Typeface;

/* How much wider and taller an emboldened glyph is. Cairo thickens a PDF's by the same. */
#define TYPEFACE_EMBOLDENING_EM (1.0 / 24)

static inline bool typeface_equal(Typeface first, Typeface second) {
    return first.file == second.file && first.index == second.index &&
           first.embolden == second.embolden && first.slant == second.slant;
}

/* Lengths in a run are in ems, from the start of its baseline. */
typedef struct {
    unsigned id;
    Vec at;
} Glyph;

/* So many bytes of the text are shown by so many glyphs. */
typedef struct {
    int bytes, glyphs;
} Cluster;

/* Shared by reference count, and unchanging once a scene has it. */
typedef struct {
    Typeface face;
    GString *text;
    GArray *glyphs;   /* of Glyph, from left to right */
    GArray *clusters; /* of Cluster, in the text's order */
    bool right_to_left;
    Rect ink;
} GlyphRun;

GlyphRun *glyph_run_new(Typeface face);
GlyphRun *glyph_run_ref(GlyphRun *run);
void glyph_run_unref(GlyphRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GlyphRun, glyph_run_unref)
