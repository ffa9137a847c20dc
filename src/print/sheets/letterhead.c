#include "print/sheets/letterhead.h"

#include "base/words.h"

#include <math.h>

Scene *letterhead_scene(Letterhead letterhead, double most_width_mm, double height_mm) {
    g_autofree char *school = words_printable(letterhead.school ? letterhead.school : "");
    if (!*g_strstrip(school) && !letterhead.logo) {
        return NULL;
    }
    const double logo_room_mm = fmin(most_width_mm * (*school ? 0.4 : 1), 4 * height_mm);
    g_autoptr(Scene) logo =
        letterhead.logo ? scene_of_bitmap(letterhead.logo, logo_room_mm, height_mm) : NULL;
    const double left_mm = logo ? scene_width_mm(logo) + (*school ? 0.25 * height_mm : 0) : 0;
    TextStyle style = text_style(FONT_HEADING, CLAMP(1.2 * height_mm + 2, 8, 15));
    style.colour = colour_grey(0.2);
    const double text_mm =
        *school ? fmin(text_width_mm(school, style) + 0.1, most_width_mm - left_mm) : 0;
    Scene *scene = scene_new(left_mm + text_mm, height_mm);
    if (logo) {
        scene_place(scene, logo, (Vec){0, (height_mm - scene_height_mm(logo)) / 2}, 1);
    }
    if (*school) {
        text_draw_fitted(scene, school, style, (Rect){left_mm, 0, text_mm, height_mm}, ALIGN_LEFT);
    }
    return scene;
}

void flow_letterhead(Flow *flow, Letterhead letterhead) {
    const double width_mm = flow_width_mm(flow);
    const double height_mm = letterhead.logo ? 12 : 8;
    g_autoptr(Scene) mark = letterhead_scene(letterhead, width_mm, height_mm);
    if (mark) {
        g_autoptr(Scene) strip = scene_new(width_mm, height_mm + 2);
        scene_place(strip, mark, (Vec){0, 0}, 1);
        scene_fill_rect(strip, (Rect){0, height_mm + 1.8, width_mm, 0.2}, 0, colour_grey(0.55));
        flow_picture(
            flow, strip,
            (PictureOptions){.description = letterhead.school ? letterhead.school : "A badge",
                             .exact_size = true});
    }
}
