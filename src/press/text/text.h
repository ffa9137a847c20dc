/* Shaping, measuring and drawing text, through Pango. Text is always plain UTF-8, never markup.
 * Characters that no font has are noted on the scene, and reported when it is written. */
#pragma once

#include "press/scene/scene.h"

#define MM_PER_POINT (25.4 / 72)

/* No type is set smaller. What has no room at this size is left out, or given more of the page. */
#define LEAST_TYPE_PT 7.0

typedef enum { FONT_BOOK, FONT_HEADING, FONT_CODE } FontRole;
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    FontRole font;
    double size_pt;
    Colour colour;
    bool bold, italic, small_caps;
    double tracking_em; /* extra space between letters */
    double rise_em;     /* above the baseline, for superscripts */
} TextStyle;

/* Upright and black. */
static inline TextStyle text_style(FontRole font, double size_pt) {
    return (TextStyle){.font = font, .size_pt = size_pt, .colour = colour_grey(0)};
}

static inline double style_em_mm(TextStyle style) {
    return style.size_pt * MM_PER_POINT;
}

/* One unbroken line. `at` is on the baseline, at the line's left, middle or right. */
void text_draw(Scene *scene, const char *text, TextStyle style, Vec at, Align align);

/* Centres the text's ink on a point, as for a number in a disc. */
void text_draw_centred(Scene *scene, const char *text, TextStyle style, Vec centre);

/* Shrinks the text, and wraps it if the box is tall enough, so that it never leaves the box. It is
 * centred from top to bottom. */
void text_draw_fitted(Scene *scene, const char *text, TextStyle style, Rect box, Align align);

double text_width_mm(const char *text, TextStyle style);

/* The box that one line's ink fills, measured from the start of its baseline. */
Rect text_ink_mm(const char *text, TextStyle style);

typedef struct {
    const char *text;
    TextStyle style;
    const char *link; /* as for scene_link, or NULL */
} TextSpan;

/* A paragraph broken into lines. */
typedef struct TextBlock TextBlock;

/* Copies the spans. A newline forces a break; a word wider than the block is broken. */
TextBlock *text_block_new(const TextSpan *spans, int span_count, double width_mm, Align align);
void text_block_free(TextBlock *block);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextBlock, text_block_free)

int text_block_line_count(const TextBlock *block);
double text_block_line_width_mm(const TextBlock *block, int line);

/* `at` is on the line's baseline, at the left edge of the block. The caller chooses the leading. */
void text_block_draw_line(Scene *scene, const TextBlock *block, int line, Vec at);
