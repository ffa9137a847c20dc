/* Reads one game in the drawn form. */
#pragma once

#include "engine/record/json_values.h"

enum { DRAWN_FORMAT_VERSION = 1 };

/* The format's own key that this is, or is a slip for; NULL for a note's. The caller frees it. */
char *json_key_meant(const char *name);

/* `text` is one JSON object, which begins at `start`. Faults end up in the transcript. */
void json_transcribe(const char *text, Place start, const RuleChoice *defaults,
                     Transcript *transcript);

/* The transcript has its rules. Reading stops at the first fault. */
void json_moves_read(const JsonStep *game);

/* "resign": true or "end": true may also stand beside the list of moves, and then comes last. */
bool json_is_ending(const JsonStep *member);
