#include "print/glass/glass.h"

#include "print/glass/painters.h"

#define MARGIN_UNITS 5.0
#define CAPTION_GAP_UNITS 5.0

/* Lead and roundels turn gold under the pointer. So do panes on a pale wall, which could not get
 * much brighter. */
#define HOVER_STYLE                                                                                \
    ".ornament{pointer-events:none}.strand:hover,.spot:hover{filter:contrast(.35) sepia(1) "       \
    "saturate(5) brightness(1.5)}"
static const char DARK_STYLE[] = HOVER_STYLE ".region:hover{filter:contrast(.75) brightness(1.75)}";
static const char PALE_STYLE[] =
    HOVER_STYLE ".region:hover{filter:contrast(.7) sepia(1) saturate(2.5)}";

/* Where the parts go on the page. */
typedef struct {
    double scale; /* millimetres to a window unit */
    Vec centre_mm;
    CaptionStyle caption;
    double caption_scale;
    Vec caption_at; /* in window units */
} Composition;

GlassOptions glass_options(const Theme *theme) {
    return (GlassOptions){.theme = theme,
                          .width_mm = 203.2,
                          .move_count = GLASS_LAST_MOVE,
                          .seed = 1,
                          .jobs = 1,
                          .caption = true};
}

double glass_natural_aspect(bool caption) {
    return caption ? 1.25 : 1;
}

static Composition compose(const GlassOptions *options, const Theme *theme, Vec page, bool tall) {
    double reach = WINDOW_RADIUS + surround_reach(theme);
    double margin = options->transparent && !options->caption ? 0.5 : MARGIN_UNITS;
    Composition plan = {.caption = {options->title, tall}, .caption_scale = 1};
    if (tall) {
        /* On a page that is only a little wide, the words give way to the window. */
        double beside = 2 * (reach + margin) * (page.x / page.y - 1) - 2 * CAPTION_GAP_UNITS;
        plan.caption_scale = CLAMP(beside / caption_size(plan.caption).x, 0.7, 1);
    }
    Vec words = vec_scale(caption_size(plan.caption), plan.caption_scale), extra = {0, 0};
    if (options->caption) {
        extra = tall ? (Vec){words.x + 2 * CAPTION_GAP_UNITS, 0}
                     : (Vec){0, words.y + CAPTION_GAP_UNITS};
    }
    Vec needed = {2 * (reach + margin) + extra.x, 2 * (reach + margin) + extra.y};
    plan.scale = fmin(page.x / needed.x, page.y / needed.y);
    /* A tall page gives some of its spare height to the gap above the caption. */
    double spare = options->caption && !tall ? fmin((page.y / plan.scale - needed.y) / 4, 8) : 0;
    extra.y += spare;
    plan.centre_mm = vec_step(vec_scale(page, 0.5), extra, -plan.scale / 2);
    plan.caption_at = tall ? (Vec){reach + CAPTION_GAP_UNITS + 2 + words.x / 2, -words.y / 2}
                           : (Vec){0, reach + CAPTION_GAP_UNITS + spare};
    return plan;
}

/* The picture may be put on anything, so with no wall the words keep a plaque of it. */
static void paint_plaque(Scene *scene, const Theme *theme, CaptionStyle style) {
    Vec size = caption_size(style);
    scene_fill_rect(scene, (Rect){-size.x / 2 - 2, -1.5, size.x + 4, size.y + 3}, 2,
                    theme->wall.colour);
}

static void paint_window(Scene *scene, const Window *window, int jobs) {
    g_autofree char *description = caption_description(window);
    scene_begin_group(scene, (GroupLabel){.id = "window", .title = description, .tag = "Figure"});
    paint_stone(scene, window);
    paint_panes(scene, window, jobs);
    paint_border(scene, window);
    paint_solder(scene, window);
    paint_lead(scene, window);
    paint_joints(scene, window);
    paint_spill(scene, window);
    scene_end(scene);
}

Scene *glass_picture(const Record *record, const Drawing *drawing, const GlassOptions *options) {
    return glass_picture_placed(record, drawing, options, &(GlassPlacing){0});
}

Scene *glass_picture_placed(const Record *record, const Drawing *drawing,
                            const GlassOptions *options, GlassPlacing *placing) {
    Theme theme = options->mono ? theme_in_black_ink(options->theme) : *options->theme;
    int played = record->game->move_count;
    int shown = options->move_count == GLASS_LAST_MOVE ? played : MIN(options->move_count, played);
    g_autoptr(Window) window = window_new(record, drawing, shown, &theme, options->seed);
    tone_window(window, options->jobs);

    double natural = options->width_mm * glass_natural_aspect(options->caption);
    Vec page = {options->width_mm, options->height_mm > 0 ? options->height_mm : natural};
    /* The caption goes under the window or beside it, whichever leaves the window larger. */
    Composition under = compose(options, &theme, page, false);
    Composition beside = compose(options, &theme, page, true);
    Composition plan = beside.scale > under.scale ? beside : under;
    if (options->place_mm.width > 0) {
        plan.centre_mm = rect_centre(options->place_mm);
        plan.scale = options->place_mm.width / 2 / (WINDOW_RADIUS + surround_reach(&theme));
    }
    *placing = (GlassPlacing){
        vec_step(plan.centre_mm, frame_place(&window->frame, (Point){0, 0}), plan.scale),
        plan.scale * window->frame.zoom};
    Scene *scene = scene_new(page.x, page.y);
    scene_add_style(scene, theme.wall.colour.green > 0.5 ? PALE_STYLE : DARK_STYLE);
    if (!options->transparent) {
        scene_fill_rect(scene, (Rect){0, 0, page.x, page.y}, 0, theme.wall.colour);
    }
    scene_begin_transform(scene, plan.centre_mm, plan.scale, 0);
    if (!options->transparent) {
        Vec corner = vec_scale(plan.centre_mm, -1 / plan.scale);
        paint_wall_glow(scene, window,
                        (Rect){corner.x, corner.y, page.x / plan.scale, page.y / plan.scale});
    }
    paint_window(scene, window, options->jobs);
    if (options->caption) {
        scene_begin_transform(scene, plan.caption_at, plan.caption_scale, 0);
        if (options->transparent) {
            paint_plaque(scene, &theme, plan.caption);
        }
        paint_caption(scene, window, plan.caption);
        scene_end(scene);
    }
    scene_end(scene);
    return scene;
}
