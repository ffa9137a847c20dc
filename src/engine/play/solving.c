#include "engine/play/solving.h"

json_t *solving_part(const char *key, const VertexSet *vertices, int nimber) {
    json_t *numbers = json_array();
    for (VertexId vertex = vertex_set_next(vertices, 0); vertex != NO_VERTEX;
         vertex = vertex_set_next(vertices, vertex + 1)) {
        json_array_append_new(numbers, json_integer(vertex + 1));
    }
    return json_pack("{so so?}", key, numbers, "nimber", nimber < 0 ? NULL : json_integer(nimber));
}

void solving_append_parts(GString *text, const json_t *parts, const char *key) {
    const size_t count = json_array_size(parts);
    if (count < 2) {
        return;
    }
    g_string_append_printf(text, "It has %zu independent parts, by their %s:\n", count, key);
    for (size_t i = 0; i < count; i++) {
        const json_t *numbers = json_object_get(json_array_get(parts, i), key);
        const json_t *nimber = json_object_get(json_array_get(parts, i), "nimber");
        for (size_t k = 0; k < json_array_size(numbers); k++) {
            g_string_append_printf(text, "%s%d", k == 0 ? "  " : ", ",
                                   (int)json_integer_value(json_array_get(numbers, k)));
        }
        if (json_is_null(nimber)) {
            g_string_append(text, ": nimber unknown\n");
        } else {
            g_string_append_printf(text, ": nimber %d\n", (int)json_integer_value(nimber));
        }
    }
}

void solving_append_line(GString *text, const json_t *line, const Game *game) {
    if (!line) {
        g_string_append(text, "A winning line is unknown.\n");
    } else if (json_array_size(line) > 0) {
        g_string_append(text, "A winning line, against one of the loser's ways to play:\n");
    }
    for (size_t i = 0; i < json_array_size(line); i++) {
        g_string_append_printf(text, "  %d. %s\n", game->move_count + (int)i + 1,
                               json_string_value(json_array_get(line, i)));
    }
}
