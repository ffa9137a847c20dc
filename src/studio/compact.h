/* JSON on one line, with no spaces. Jansson's own writer took a third of a move's time, since it
 * calls printf for each number and each list. */
#pragma once

#include "engine/record/json_values.h"

/* Reals keep 15 digits. The caller frees it. */
char *compact_json(const json_t *value);

/* A value that stands for this text, which is JSON already. Only compact_json can write it. */
json_t *compact_verbatim(const char *text);

/* Appends a point exactly as json_point would give it. */
void compact_add_point(GString *text, Point point);
