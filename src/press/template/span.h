#pragma once

#include "base/source.h"

/* A stretch of a file, which therefore always knows its own line and column. */
typedef struct {
    const Source *source;
    size_t start, end;
} Span;

static inline const char *span_chars(Span span) {
    return span.source->text + span.start;
}

static inline size_t span_length(Span span) {
    return span.end - span.start;
}

static inline bool span_blame(Span span, Problem *problem) {
    return source_blame(span.source, span.start, problem);
}

/* The caller frees it. */
char *span_text(Span span);
Span span_trimmed(Span span);
