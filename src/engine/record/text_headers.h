/* Reads one game's lines of notation: first its headers, wherever they stand, and then its moves.
 */
#pragma once

#include "engine/record/record_line.h"

/* `lines` are of RecordLine. Faults end up in the transcript. */
void text_transcribe(const GPtrArray *lines, const RuleChoice *defaults, Transcript *transcript);
