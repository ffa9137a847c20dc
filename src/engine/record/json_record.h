/* Reads one game in the drawn form. */
#pragma once

#include "engine/record/transcript.h"

enum { DRAWN_FORMAT_VERSION = 1 };

/* The keys of a game that are not notes, ended by NULL. */
extern const char *const DRAWN_KEYS[];

/* `text` is one JSON object, which begins at `start`. Faults end up in the transcript. */
void json_transcribe(const char *text, Place start, const RuleChoice *defaults,
                     Transcript *transcript);
