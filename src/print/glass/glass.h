/* A position of any game as a stained-glass window on a wall, with its caption. */
#pragma once

#include "engine/record/record.h"
#include "press/scene/pages.h"
#include "print/glass/theme.h"

enum { GLASS_LAST_MOVE = -1 };

typedef struct {
    const Theme *theme;
    double width_mm;
    double height_mm; /* any shape will do; 0 for the one that suits the width */
    int move_count;   /* show the position after this many moves, or GLASS_LAST_MOVE */
    uint64_t seed;    /* varies the glass, never the game */
    bool caption;
    const char *title; /* heads the caption; NULL for the game's name */
    bool mono;         /* black ink only */
    bool transparent;  /* no wall */
    Rect place_mm;     /* optional, with no caption: the square of the page that the window fills */
    int jobs;          /* threads, which do not change the picture */
} GlassOptions;

/* The last position, with a caption, eight inches wide. */
GlassOptions glass_options(const Theme *theme);

/* Height over width, for a picture whose height is not given. With no caption it is square. */
double glass_natural_aspect(bool caption);

/* `drawing` is of the record's last position. The caller unrefs the scene. */
Scene *glass_picture(const Record *record, const Drawing *drawing, const GlassOptions *options);

/* The window being leaded and lit, move by move, as far as the options' move. The caller frees the
 * frames. */
Pages *glass_film(const Record *record, const Drawing *drawing, const GlassOptions *options,
                  const char *title);

/* For the film: as glass_picture, and says where the board is on it. */
typedef struct {
    Vec origin_mm; /* of the board's (0, 0) */
    double mm_per_unit;
} GlassPlacing;

Scene *glass_picture_placed(const Record *record, const Drawing *drawing,
                            const GlassOptions *options, GlassPlacing *placing);
