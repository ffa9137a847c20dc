/* Checked access to the parts of a drawn record. Each failure names its JSON path. */
#pragma once

#include "engine/record/transcript.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* A value and the way to it, borrowed from the steps above, so no path is built until one is
 * needed. */
typedef struct JsonStep {
    Transcript *transcript;
    json_t *value; /* NULL when it is absent or null */
    const struct JsonStep *parent;
    const char *key; /* NULL for an element of an array */
    size_t index;
    Place start; /* of the game */
} JsonStep;

/* Keys are matched whatever their case. */
JsonStep json_member(const JsonStep *object, const char *key);
JsonStep json_element(const JsonStep *array, size_t index);

Place json_place(const JsonStep *step);

/* Sets the transcript's error. Returns false. */
#define json_refuse(step, ...) transcript_refuse((step)->transcript, json_place(step), __VA_ARGS__)

/* The value is an object with no key but these, which end with NULL. */
bool json_check_keys(const JsonStep *object, const char *noun, const char *const *keys);

bool json_read_count(const JsonStep *step, int least, int *count);
bool json_read_point(const JsonStep *step, Point *point);

/* Appends to an array of Point. */
bool json_read_points(const JsonStep *step, int most, GArray *points);

/* For writing: new values, exact to the grid. A line's points from `first` up to `end`. */
json_t *json_units(Coord value);
json_t *json_point(Point point);
json_t *json_points(const Point *points, int first, int end);

/* Takes the value, and gives it as one line with its newline. The caller frees that. */
char *json_take_line(json_t *value);
