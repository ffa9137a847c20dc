/* Writes JSON on one line, in a fixed order, with coordinates exact to the grid. */
#pragma once

#include "engine/geometry/point.h"

#include <glib.h>

/* Each adds the comma before itself where one is due. `key` is NULL inside an array. */
void json_text_raw(GString *json, const char *key, const char *value);
void json_text_int(GString *json, const char *key, int value);
void json_text_bool(GString *json, const char *key, bool value);

/* NULL is written as null. */
void json_text_string(GString *json, const char *key, const char *value);
void json_text_units(GString *json, const char *key, Coord value);
void json_text_point(GString *json, const char *key, Point point);
