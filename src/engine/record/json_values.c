#include "engine/record/json_values.h"

#include "base/words.h"

/* Anything further out is just as far off the board, and this keeps the arithmetic in range. */
static const double FARTHEST_UNITS = 10000;

static JsonStep step_down(const JsonStep *parent, json_t *value, const char *key, size_t index) {
    return (JsonStep){parent->transcript, json_is_null(value) ? NULL : value, parent, key, index,
                      parent->start};
}

JsonStep json_member(const JsonStep *object, const char *key) {
    json_t *value = json_object_get(object->value, key);
    for (void *each = json_object_iter(object->value); each && !value;
         each = json_object_iter_next(object->value, each)) {
        if (g_ascii_strcasecmp(json_object_iter_key(each), key) == 0) {
            value = json_object_iter_value(each);
        }
    }
    return step_down(object, value, key, 0);
}

JsonStep json_element(const JsonStep *array, size_t index) {
    return step_down(array, json_array_get(array->value, index), NULL, index);
}

static void append_path(GString *path, const JsonStep *step) {
    if (!step->parent) {
        return;
    }
    append_path(path, step->parent);
    if (step->key) {
        g_string_append_printf(path, "%s%.60s", path->len > 0 ? "." : "", step->key);
    } else {
        g_string_append_printf(path, "[%zu]", step->index);
    }
}

Place json_place(const JsonStep *step) {
    g_autoptr(GString) path = g_string_new(NULL);
    append_path(path, step);
    Place place = step->start;
    place.path = path->len > 0 ? transcript_keep(step->transcript, path->str) : NULL;
    return place;
}

bool json_check_keys(const JsonStep *object, const char *noun, const char *const *keys) {
    if (!json_is_object(object->value)) {
        return json_refuse(object, PROBLEM_SYNTAX, "%s is an object, between { and }", noun);
    }
    for (void *each = json_object_iter(object->value); each;
         each = json_object_iter_next(object->value, each)) {
        g_autofree char *key = g_ascii_strdown(json_object_iter_key(each), -1);
        if (!g_strv_contains(keys, key)) {
            json_refuse(object, PROBLEM_SYNTAX, "%s has no key \"%.60s\"", noun, key);
            words_suggest(&object->transcript->error, key, keys);
            return false;
        }
    }
    return true;
}

bool json_read_count(const JsonStep *step, int least, int *count) {
    const double number = json_number_value(step->value);
    if (!json_is_number(step->value) || number != floor(number) || number < least) {
        return json_refuse(step, PROBLEM_SYNTAX, "this must be a whole number, %d or more", least);
    }
    *count = (int)MIN(number, WORDS_HUGE);
    return true;
}

bool json_read_point(const JsonStep *step, Point *point) {
    const json_t *x = json_array_get(step->value, 0);
    const json_t *y = json_array_get(step->value, 1);
    if (json_array_size(step->value) != 2 || !json_is_number(x) || !json_is_number(y)) {
        return json_refuse(step, PROBLEM_SYNTAX, "a point is two numbers, such as [30, 52.5]");
    }
    *point = point_from_units(CLAMP(json_number_value(x), -FARTHEST_UNITS, FARTHEST_UNITS),
                              CLAMP(json_number_value(y), -FARTHEST_UNITS, FARTHEST_UNITS));
    return true;
}

bool json_read_points(const JsonStep *step, int most, GArray *points) {
    if (!json_is_array(step->value)) {
        return json_refuse(step, PROBLEM_SYNTAX,
                           "this must be a list of points, such as [[30, 50], [70, 50]]");
    }
    if (json_array_size(step->value) > (size_t)most) {
        return json_refuse(step, PROBLEM_LIMIT, "this list holds at most %d points", most);
    }
    for (size_t i = 0; i < json_array_size(step->value); i++) {
        const JsonStep element = json_element(step, i);
        Point point;
        if (!json_read_point(&element, &point)) {
            return false;
        }
        g_array_append_val(points, point);
    }
    return true;
}

json_t *json_units(Coord value) {
    const double units = round((double)value / COORDS_PER_GRID_STEP) / 1000;
    return units == floor(units) ? json_integer((json_int_t)units) : json_real(units);
}

json_t *json_point(Point point) {
    return json_pack("[oo]", json_units(point.x), json_units(point.y));
}

json_t *json_points(const Point *points, int first, int end) {
    json_t *list = json_array();
    for (int i = first; i < end; i++) {
        json_array_append_new(list, json_point(points[i]));
    }
    return list;
}

char *json_take_line(json_t *value) {
    char *text = json_dumps(value, JSON_REAL_PRECISION(15));
    char *line = g_strconcat(text, "\n", NULL);
    free(text);
    json_decref(value);
    return line;
}
