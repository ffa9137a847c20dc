/* Pictures, and room to write and draw: the slabs whose size their page decides. */
#include "press/scene/replay.h"
#include "press/typeset/galley.h"

#include <math.h>

#define PICTURE_SHRINK 0.16  /* the share of its height that a picture may give up */
#define PICTURE_GROWTH 0.2   /* and in a book, that it may gain */
#define TALLEST_PICTURE 0.88 /* of a page, which leaves room for a heading or a caption */
#define LEAST_TAILPIECE 0.2  /* of a page */
#define WIDEST_TAILPIECE 0.6 /* of the column */
#define DOT_SPACING_MM 5.0

static void picture_clear(void *item) {
    Picture *picture = item;
    scene_unref(picture->scene);
    g_free(picture->description);
}

static void note_type(void *least_pt, const Op *op, Transform to_page) {
    if (op->kind == OP_GLYPHS) {
        double *least = least_pt;
        *least = MIN(*least, op->text.em_size * transform_scale(to_page) / MM_PER_POINT);
    }
}

/* A picture gives way to its page only while its type stays legible. */
static double shrink_share(const Picture *picture) {
    double least_pt = INFINITY;
    scene_replay(picture->scene, transform_new((Vec){0, 0}, picture->scale, 0),
                 &(Visitor){.visit = note_type, .context = &least_pt});
    return CLAMP(1 - LEAST_TYPE_PT / least_pt, 0, PICTURE_SHRINK);
}

void flow_picture(Flow *flow, Scene *scene, PictureOptions options) {
    const double page_mm = flow_page_height_mm(flow) * (options.exact_size ? 1 : TALLEST_PICTURE);
    const double most_scale =
        MIN(flow_width_mm(flow) / scene_width_mm(scene), page_mm / scene_height_mm(scene));
    Picture picture = {scene_ref(scene), g_strdup(options.description), flow_width_mm(flow) / 2,
                       MIN(most_scale, 1)};
    if (!picture.description && options.caption) {
        picture.description = prose_text(options.caption);
    }
    Slab slab = {.kind = SLAB_PICTURES,
                 .pictures = g_array_new(FALSE, FALSE, sizeof(Picture)),
                 .height_mm = scene_height_mm(scene) * picture.scale};
    g_array_set_clear_func(slab.pictures, picture_clear);
    g_array_append_val(slab.pictures, picture);
    slab.shrink_mm = options.exact_size ? 0 : shrink_share(&picture) * slab.height_mm;
    const double growth = flow_is_book(flow) && !options.exact_size ? PICTURE_GROWTH : 0;
    const double grown = options.grows ? most_scale : MIN(most_scale, 1 + growth);
    slab.stretch_mm = scene_height_mm(scene) * grown - slab.height_mm;
    galley_keep_introduction(flow);
    galley_gap(flow, 0.7);
    galley_add(flow, slab);
    galley_gap(flow, 0.7);
    if (options.caption && options.badge) {
        galley_badged_caption(flow, options.caption, options.badge);
    } else if (options.caption) {
        flow_paragraph(flow, options.caption, PARAGRAPH_CAPTION);
    }
}

void draw_pictures(Scene *scene, const Slab *slab, Rect box) {
    const double factor = slab->height_mm > 0 ? box.height / slab->height_mm : 1;
    for (guint i = 0; i < slab->pictures->len; i++) {
        const Picture *picture = &g_array_index(slab->pictures, Picture, i);
        const double scale = picture->scale * factor;
        const Vec at = {box.x + picture->centre_mm - scene_width_mm(picture->scene) * scale / 2,
                        box.y + (box.height - scene_height_mm(picture->scene) * scale) / 2};
        scene_begin_group(scene, (GroupLabel){.tag = "Figure", .title = picture->description});
        scene_place(scene, picture->scene, at, scale);
        scene_end(scene);
    }
}

void flow_tailpiece(Flow *flow, Scene *scene) {
    flow->tight = true;
    flow_keep_with_next(flow);
    galley_add(flow, (Slab){.kind = SLAB_TAILPIECE, .scene = scene_ref(scene)});
    flow_page_break(flow);
}

void draw_tailpiece(const Flow *flow, Scene *scene, const Slab *slab, Rect box) {
    if (box.height < LEAST_TAILPIECE * flow_page_height_mm(flow)) {
        return;
    }
    const double width_mm = scene_width_mm(slab->scene);
    const double height_mm = scene_height_mm(slab->scene);
    const double scale =
        MIN(WIDEST_TAILPIECE * box.width / width_mm, 0.72 * box.height / height_mm);
    scene_place(scene, slab->scene,
                (Vec){box.x + (box.width - width_mm * scale) / 2,
                      box.y + (box.height - height_mm * scale) / 2},
                scale);
}

void flow_space(Flow *flow, SpaceKind kind, double least_height_mm, bool stretches) {
    const double page_mm = flow_page_height_mm(flow);
    const bool is_framed = kind == SPACE_BOX || kind == SPACE_DOTS;
    /* Room for an answer belongs with its question, and a line's own height is gap enough. */
    flow->gap_mm = is_framed ? 0.4 * flow_leading_mm(flow) : 0;
    galley_penalty(flow, PENALTY_BAD);
    galley_add(flow, (Slab){.kind = SLAB_SPACE,
                            .space = kind,
                            .height_mm = CLAMP(least_height_mm, 0, page_mm),
                            .stretch_mm = stretches ? page_mm : 0});
    galley_gap(flow, kind == SPACE_BLANK ? 0 : 0.8);
}

static void draw_dots(Scene *scene, Rect box, Colour colour) {
    const int columns = (int)(box.width / DOT_SPACING_MM);
    const int rows = (int)(box.height / DOT_SPACING_MM);
    const Vec first = {box.x + (box.width - (columns - 1) * DOT_SPACING_MM) / 2,
                       box.y + (box.height - (rows - 1) * DOT_SPACING_MM) / 2};
    g_autoptr(Path) dots = path_new();
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            path_circle(dots,
                        (Vec){first.x + column * DOT_SPACING_MM, first.y + row * DOT_SPACING_MM},
                        HAIRLINE_MM);
        }
    }
    scene_fill(scene, dots, paint_solid(colour));
}

void draw_space(const Flow *flow, Scene *scene, const Slab *slab, Rect box) {
    const Colour colour = flow_ink(flow, INK_RULE);
    if (slab->space == SPACE_LINES) {
        const int count = (int)floor(box.height / WRITING_LINE_MM + 0.01);
        for (int line = 1; line <= count; line++) {
            draw_rule(scene, (Vec){box.x, box.y + line * WRITING_LINE_MM}, box.width, HAIRLINE_MM,
                      colour);
        }
    } else if (slab->space != SPACE_BLANK) {
        scene_stroke_rect(scene, box, 1.5, colour, (Pen){.width = HAIRLINE_MM});
    }
    if (slab->space == SPACE_DOTS) {
        draw_dots(scene, box, colour);
    }
}

void flow_rule(Flow *flow) {
    Scene *rule = scene_new(flow_width_mm(flow), HAIRLINE_MM);
    draw_rule(rule, (Vec){0, 0}, flow_width_mm(flow), HAIRLINE_MM, flow_ink(flow, INK_RULE));
    galley_gap(flow, 0.7);
    galley_penalty(flow, PENALTY_BAD);
    galley_add(flow, (Slab){.scene = rule, .height_mm = HAIRLINE_MM});
    galley_gap(flow, 0.7);
}
