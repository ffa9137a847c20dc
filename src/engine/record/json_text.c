#include "engine/record/json_text.h"

#include "engine/record/json_values.h"

#include <stdlib.h>
#include <string.h>

static void append_quoted(GString *json, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(json_t) string = json_string(valid);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    g_string_append(json, quoted);
    free(quoted);
}

void json_text_raw(GString *json, const char *key, const char *value) {
    if (json->len > 0 && !strchr("{[", json->str[json->len - 1])) {
        g_string_append(json, ", ");
    }
    if (key) {
        append_quoted(json, key);
        g_string_append(json, ": ");
    }
    g_string_append(json, value);
}

void json_text_int(GString *json, const char *key, int value) {
    json_text_raw(json, key, "");
    g_string_append_printf(json, "%d", value);
}

void json_text_bool(GString *json, const char *key, bool value) {
    json_text_raw(json, key, value ? "true" : "false");
}

void json_text_string(GString *json, const char *key, const char *value) {
    json_text_raw(json, key, value ? "" : "null");
    if (value) {
        append_quoted(json, value);
    }
}

void json_text_units(GString *json, const char *key, Coord value) {
    const UnitsText units = coord_text(value);
    json_text_raw(json, key, units.text);
}

void json_text_point(GString *json, const char *key, Point point) {
    json_text_raw(json, key, "[");
    json_text_units(json, NULL, point.x);
    json_text_units(json, NULL, point.y);
    g_string_append_c(json, ']');
}
