#include "press/scene/glyphs.h"

#include "press/scene/transform.h"

GlyphRun *glyph_run_new(Typeface face) {
    GlyphRun *run = g_atomic_rc_box_new0(GlyphRun);
    run->face = face;
    run->ink = RECT_NOTHING;
    run->text = g_string_new(NULL);
    run->glyphs = g_array_new(FALSE, FALSE, sizeof(Glyph));
    run->clusters = g_array_new(FALSE, FALSE, sizeof(Cluster));
    return run;
}

GlyphRun *glyph_run_ref(GlyphRun *run) {
    return g_atomic_rc_box_acquire(run);
}

static void clear_run(void *data) {
    GlyphRun *run = data;
    g_string_free(run->text, TRUE);
    g_array_unref(run->glyphs);
    g_array_unref(run->clusters);
}

void glyph_run_unref(GlyphRun *run) {
    if (run) {
        g_atomic_rc_box_release_full(run, clear_run);
    }
}
