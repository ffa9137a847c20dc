/* Private to text/: each thread's fonts, and the way from spans to lines. */
#pragma once

#include "press/text/line.h"

/* An array of TextLine, with at least one. A negative width gives one unbroken line. */
GPtrArray *shaper_break_lines(const TextSpan *spans, int span_count, double width_mm, Align align);

/* One unbroken line, as if the style's em were 1 mm. It lasts until this thread's next label. */
const TextLine *shaper_label(const char *text, TextStyle style);
