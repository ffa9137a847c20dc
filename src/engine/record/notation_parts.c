#include "engine/record/notation_parts.h"

#include "base/words.h"

#include <string.h>

bool notation_take(const char **cursor, char sign) {
    const char *ahead = *cursor + strspn(*cursor, " ");
    const bool begins_word = g_ascii_isalpha(*ahead) && g_ascii_isalpha(ahead[1]);
    if (g_ascii_tolower(*ahead) != sign || begins_word) {
        return false;
    }
    *cursor = ahead + 1;
    return true;
}

bool notation_read_vertex(const char **cursor, VertexId *vertex) {
    words_skip_spaces(cursor);
    int number = 0;
    const bool found = words_read_count(cursor, &number);
    *vertex = number - 1;
    return found;
}

static void list_range(VertexList *list, VertexId low, VertexId high) {
    list->lowest = MIN(list->lowest, low);
    list->highest = MAX(list->highest, high);
    for (VertexId vertex = MAX(low, 0); vertex <= MIN(high, PLANAR_MAX_VERTICES - 1); vertex++) {
        vertex_set_add(&list->set, vertex);
    }
}

ListFault notation_read_list(const char **cursor, VertexList *list, Problem *problem) {
    *list = (VertexList){0};
    for (int items = 0; !notation_take(cursor, ']'); items++) {
        VertexId first = 0;
        if (items > PLANAR_MAX_VERTICES) {
            problem_set(problem, PROBLEM_LIMIT, "this list is longer than any game's");
            return LIST_TOO_LONG;
        }
        if (!notation_read_vertex(cursor, &first)) {
            return LIST_OPEN;
        }
        VertexId last = first;
        if (notation_take(cursor, '-') && !notation_read_vertex(cursor, &last)) {
            return LIST_OPEN_RANGE;
        }
        list_range(list, MIN(first, last), MAX(first, last));
        notation_take(cursor, ',');
    }
    return LIST_SOUND;
}

void notation_append_list(GString *text, const VertexSet *list) {
    const char *separator = "";
    for (VertexId first = vertex_set_next(list, 0); first != NO_VERTEX; separator = ",") {
        VertexId last = first;
        while (vertex_set_next(list, last + 1) == last + 1) {
            last++;
        }
        g_string_append_printf(text, "%s%d", separator, first + 1);
        if (last > first) {
            g_string_append_printf(text, "%c%d", last == first + 1 ? ',' : '-', last + 1);
        }
        first = vertex_set_next(list, last + 1);
    }
}
