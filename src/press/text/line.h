/* Private to text/: one line of shaped text, which no longer depends on Pango. */
#pragma once

#include "press/text/text.h"

#include <pango/pango.h>

/* A stretch of a line in one font and one span's style. */
typedef struct {
    GlyphRun *run;
    int span;
    Vec at;
    double em_size, width;
    Path *boxes; /* stand in for characters that no font has; NULL when there are none */
} LinePiece;

typedef struct {
    ProblemCode code;
    char *message;
} LineWarning;

/* Lengths are millimetres at the spans' own sizes, from the block's left edge on the baseline. */
typedef struct {
    GArray *pieces;   /* of LinePiece */
    GArray *warnings; /* of LineWarning */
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

/* The family that a role is meant to be set in. */
const char *font_family(FontRole role);

/* `left` is where the line starts, in Pango's units. */
TextLine *text_line_new(const PangoLayoutLine *shaped, int left, const LineSource *source);
void text_line_free(TextLine *line);

/* Takes colours and links from `spans`, and multiplies every length by `scale`. */
void text_line_draw(Scene *scene, const TextLine *line, const TextSpan *spans, Vec at,
                    double scale);
