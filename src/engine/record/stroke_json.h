/* A move that is one stroke, in a drawn record. `middle` is the key for the vertex that it makes.
 */
#pragma once

#include "engine/record/json_values.h"

/* As JsonForm.read_move, for a DrawnStroke. `noun` names such a move in messages. */
bool stroke_json_read(const JsonStep *move, const char *noun, const char *middle, Entry *entry);

json_t *stroke_json(const Drawing *drawing, const Move *move, const char *middle);
