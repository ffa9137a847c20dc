#include "fuzz/exercise.h"

#include "engine/roster/roster.h"
#include "press/text/text.h"

enum { DRAW_ONE_IN = 64 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_auto(Problem) problem = {0};
    g_autoptr(Source) source = source_from_bytes("fuzz.csv", bytes, size, &problem);
    static const char *const COLUMNS[] = {NULL, NULL, "B,1;C", "Name"};
    g_autoptr(Roster) roster =
        source ? roster_read(source, COLUMNS[size % G_N_ELEMENTS(COLUMNS)], &problem) : NULL;
    if (!roster) {
        exercise_problem(&problem);
        return 0;
    }
    for (guint i = 0; i < roster->pupils->len; i++) {
        g_assert(roster_pupil(roster, i)->name[0]);
    }
    g_autofree char *summary = roster_summary(roster);
    g_assert(g_utf8_validate(summary, -1, NULL));
    if (g_str_hash(source->text) % DRAW_ONE_IN == 0) {
        g_autoptr(Scene) scene = scene_new(60, 10);
        text_draw_fitted(scene, roster_pupil(roster, 0)->name, text_style(FONT_BOOK, 12),
                         (Rect){0, 0, 60, 10}, ALIGN_LEFT);
        exercise_scene(scene);
    }
    return 0;
}
