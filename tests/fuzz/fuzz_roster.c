#include "fuzz/exercise.h"

#include "press/text/text.h"
#include "print/lesson/roster.h"

enum { DRAW_ONE_IN = 64 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_auto(Problem) problem = {0};
    g_autoptr(Source) source = source_from_bytes("fuzz.csv", bytes, size, &problem);
    g_auto(GStrv) names = source ? roster_parse(source, &problem) : NULL;
    if (!names) {
        exercise_problem(&problem);
        return 0;
    }
    for (int i = 0; names[i]; i++) {
        g_assert(names[i][0] && g_utf8_validate(names[i], -1, NULL));
    }
    if (g_str_hash(source->text) % DRAW_ONE_IN == 0) {
        g_autoptr(Scene) scene = scene_new(60, 10);
        text_draw_fitted(scene, names[0], text_style(FONT_BOOK, 12), (Rect){0, 0, 60, 10},
                         ALIGN_LEFT);
        exercise_scene(scene);
    }
    return 0;
}
