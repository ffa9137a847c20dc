/* JSON on one line, with no spaces. Jansson's own writer took a third of a move's time, since it
 * calls printf for each number and each list. */
#pragma once

#include "engine/record/json_values.h"

/* Reals keep 15 digits. The caller frees it. */
char *compact_json(const json_t *value);

/* Appends JSON without building it first. A ' stands for ", and a comma that would end a list or an
 * object is dropped. %d takes an int, %b a bool, %p a Point, which is written as json_point gives
 * it, and %s a string or NULL. %S is the same, and frees the string. */
void compact_add(GString *text, const char *format, ...);
