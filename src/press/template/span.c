#include "press/template/span.h"

char *span_text(Span span) {
    return g_strndup(span_chars(span), span_length(span));
}

/* A word processor's non-breaking spaces count. */
Span span_trimmed(Span span) {
    const char *text = span.source->text;
    while (span.start < span.end && g_unichar_isspace(g_utf8_get_char(text + span.start))) {
        span.start = (size_t)(g_utf8_next_char(text + span.start) - text);
    }
    while (span.start < span.end &&
           g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(text + span.end)))) {
        span.end = (size_t)(g_utf8_prev_char(text + span.end) - text);
    }
    return span;
}
