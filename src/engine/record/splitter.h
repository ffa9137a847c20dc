/* Tells where one game in a file ends and the next begins. There is one splitter for each form. */
#pragma once

#include "engine/record/transcript.h"

typedef struct {
    void *(*start)(const char *file, const RuleChoice *defaults);
    /* Takes the next line, or NULL at the end of the file, and adds each game that it completes. */
    void (*feed)(void *splitter, const Line *line, GQueue *transcripts);
    GDestroyNotify free;
} Splitter;

extern const Splitter NOTATION_SPLITTER;
extern const Splitter JSON_SPLITTER;
