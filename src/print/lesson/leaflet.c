#include "print/lesson/leaflet.h"

enum { MOST_SHRINKINGS = 8 };

#define SHRINKING 0.03
#define TEACHER_TYPE_SCALE 0.92
#define TOP_TARGET "top"

static bool is_for_pupils(const Leaflet *leaflet) {
    return leaflet->section == SECTION_PUPIL || leaflet->section == SECTION_PAIRS;
}

static void add_top_line(Flow *flow, const Leaflet *leaflet) {
    const char *left = leaflet->left ? leaflet->left : "Name";
    TextStyle style = text_style(FONT_HEADING, flow_body_style(flow).size_pt);
    const double width_mm = flow_width_mm(flow);
    const double height_mm = 1.6 * style.size_pt * MM_PER_POINT;
    const double split_mm = 0.75 * width_mm;
    g_autoptr(Scene) scene = scene_new(width_mm, height_mm);
    scene_target(scene, TOP_TARGET, (Vec){0, 0});
    text_draw_fitted(scene, left, style, (Rect){0, 0, split_mm, height_mm}, ALIGN_LEFT);
    scene_line(scene, (Vec){leaflet->left ? 0 : text_width_mm(left, style) + 2, height_mm},
               (Vec){leaflet->left ? width_mm : split_mm, height_mm}, colour_grey(0.45),
               (Pen){.width = 0.2});
    style.bold = true;
    text_draw_fitted(scene, leaflet->right, style,
                     (Rect){split_mm, 0, width_mm - split_mm, height_mm}, ALIGN_RIGHT);
    g_autofree char *description = g_strconcat(left, " ", leaflet->right, NULL);
    flow_picture(flow, scene, (PictureOptions){.description = description, .exact_size = true});
}

static Pages *set_leaflet(LeafletPrinter *printer, const Leaflet *leaflet, int shrinkings) {
    const Handout *handout = printer->reading.handout;
    const Lesson *lesson = handout->lesson;
    PageSetup setup = page_setup(handout->options.paper, DESIGN_SHEET, lesson->info.title);
    setup.type_scale = is_for_pupils(leaflet) ? lesson->type_percent / 100.0 : TEACHER_TYPE_SCALE;
    setup.type_scale *= 1 - SHRINKING * shrinkings;
    g_autoptr(Flow) flow = flow_new(&setup);
    g_autofree char *foot = g_strconcat(lesson->info.title, " · ", leaflet->foot, NULL);
    flow_set_footer(flow, foot);
    add_top_line(flow, leaflet);
    printer->reading = (LessonReading){
        .handout = handout, .wanted = leaflet->section, .variant = leaflet->variant};
    composer_set(printer->composer, "code", leaflet->variant ? leaflet->variant->code : "");
    composer_set(printer->composer, "pupil", leaflet->pupil);
    return composer_run(printer->composer, flow, printer->problem) ? flow_pages(flow) : NULL;
}

/* Shrinks a section a little if that keeps it to its pages, since paper comes in many shapes. If
 * that is not enough, it runs on at its full size. */
static Pages *set_to_fit(LeafletPrinter *printer, const Leaflet *leaflet) {
    const int limit = printer->reading.handout->lesson->page_limits[leaflet->section];
    int *shrinkings = &printer->shrinkings[leaflet->section];
    /* Pupils' sheets are all set alike, but one crowded key is no reason to shrink the next. */
    if (leaflet->section == SECTION_ANSWERS) {
        *shrinkings = 0;
    }
    for (; limit > 0 && *shrinkings <= MOST_SHRINKINGS; ++*shrinkings) {
        g_autoptr(Pages) pages = set_leaflet(printer, leaflet, *shrinkings);
        if (!pages || (int)pages->scenes->len <= limit) {
            return g_steal_pointer(&pages);
        }
    }
    return set_leaflet(printer, leaflet, 0);
}

bool leaflet_print(LeafletPrinter *printer, const Leaflet *leaflet, int copies) {
    const HandoutOptions *options = &printer->reading.handout->options;
    g_autoptr(Pages) pages = set_to_fit(printer, leaflet);
    if (!pages) {
        return false;
    }
    g_array_set_size(pages->bookmarks, 0);
    pages_add_bookmark(pages, 1, leaflet->foot, TOP_TARGET);
    if (options->duplex && is_for_pupils(leaflet) && pages->scenes->len % 2 == 1) {
        g_autoptr(Scene) blank = scene_new(options->paper.width_mm, options->paper.height_mm);
        pages_add(pages, blank);
    }
    for (int i = 0; i < copies; i++) {
        pages_append(printer->pages, pages);
        g_array_set_size(pages->bookmarks, 0);
    }
    return true;
}
