/* Reading a scene back, for the renderers. */
#pragma once

#include "press/scene/scene.h"
#include "press/scene/transform.h"

typedef enum {
    OP_FILL,
    OP_STROKE,
    OP_GLYPHS,
    OP_BITMAP, /* fills its bounds, at one pixel to a unit */
    OP_GROUP,  /* these three are each followed, after what they hold, by an OP_END */
    OP_CLIP,
    OP_TRANSFORM,
    OP_END,
    OP_CHILD, /* never seen by a visitor, who is shown the child's operations in its place */
    OP_TARGET,
    OP_LINK,
    OP_STYLE,
    OP_WARNING
} OpKind;

typedef struct {
    OpKind kind;
    int partner; /* the index of an opening operation's end, and the other way about */
    Rect bounds; /* of its ink or its link, and of all that it holds */
    union {
        struct { /* fill, stroke and clip */
            Path *path;
            Colour colour;
            Paint *gradient; /* NULL for a plain colour */
            Pen pen;
        } shape;
        struct {
            GlyphRun *run;
            Vec at;
            double em_size;
            Colour colour;
        } text;
        struct {
            char *id, *class_name, *title, *tag;
        } group;
        struct { /* a target's name, a link's address, CSS, or a warning */
            char *text;
            ProblemCode code;
        } note;
        Transform transform;
        Bitmap *bitmap;
        Scene *child;
    };
} Op;

typedef struct {
    /* `to_page` takes the operation's lengths to the page's. */
    void (*visit)(void *context, const Op *op, Transform to_page);
    /* Given the operation that opened the group, clip or transform. May be NULL. */
    void (*end)(void *context, const Op *opening);
    void *context;
    /* What lies wholly outside this part of the page is skipped. NULL skips nothing. */
    const Rect *window;
    /* Given a stamp whole, in place of its operations. May be NULL. */
    void (*stamp)(void *context, Scene *stamp, Transform to_page);
} Visitor;

void scene_replay(const Scene *scene, Transform to_page, const Visitor *visitor);
