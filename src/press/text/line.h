/* Private to text/: lines of shaped text, which no longer depend on Pango. */
#pragma once

#include "press/text/text.h"

#include <pango/pango.h>

/* A stretch of a line in one font and one span's style. */
typedef struct {
    GlyphRun *run;
    Colour colour;
    char *link; /* or NULL */
    Vec at;
    double em_size, width;
    Path *boxes; /* stand in for characters that no font has; NULL when there are none */
} LinePiece;

/* Lengths are millimetres at the spans' own sizes, from the block's left edge on the baseline. */
typedef struct {
    GArray *pieces;   /* of LinePiece */
    GArray *warnings; /* of Problem */
    double width;
    Rect ink;
    bool splits_word; /* it ends where a line would not normally break */
} TextLine;

/* What a layout was made from. */
typedef struct {
    const TextSpan *spans;
    const int *span_ends; /* in bytes of the layout's text */
    double mm_per_unit;   /* Pango's unit */
} LineSource;

/* How much of a line lies to the left of the point that it is aligned on. */
static inline double share_to_the_left(Align align) {
    return align == ALIGN_CENTRE ? 0.5 : align == ALIGN_RIGHT;
}

/* ---- line.c ---- */

/* The family that a role is meant to be set in. */
const char *font_family(FontRole role);

/* `left` is where the line starts, in Pango's units. */
TextLine *text_line_new(const PangoLayoutLine *shaped, int left, const LineSource *source);
void text_line_free(TextLine *line);

/* Multiplies every length by `scale`. `colour` is NULL for the spans' own. */
void text_line_draw(Scene *scene, const TextLine *line, const Colour *colour, Vec at, double scale);

/* ---- shaper.c: each thread's fonts, and the way from spans to lines ---- */

/* An array of TextLine, with at least one. A negative width gives one unbroken line. */
GPtrArray *shaper_break_lines(const TextSpan *spans, int span_count, double width_mm, Align align);

/* One unbroken line, as if the style's em were 1 mm. It lasts until this thread's next label. */
const TextLine *shaper_label(const char *text, TextStyle style);
