#include "games/sprouts/written.h"

#include "base/words.h"
#include "engine/record/notation_parts.h"

#include <string.h>

static bool read_end(const char **cursor, WrittenEnd *end) {
    end->flagged = notation_take(cursor, '!') || end->flagged;
    if (!notation_read_vertex(cursor, &end->spot)) {
        return false;
    }
    if (notation_take(cursor, 'a')) {
        end->corner = CORNER_A;
    } else if (notation_take(cursor, 'b')) {
        end->corner = CORNER_B;
    }
    end->flagged = notation_take(cursor, '!') || end->flagged;
    return true;
}

bool written_move_starts(const char *text) {
    WrittenEnd end = {0};
    return read_end(&text, &end) && notation_take(&text, '(') &&
           g_ascii_isdigit(text[strspn(text, " !")]);
}

static bool expected(const char **cursor, const char *what, Problem *problem) {
    words_skip_spaces(cursor);
    return problem_set(problem, PROBLEM_SYNTAX, "%s should come here, as in 1(4)2 or 1(5)2[3]",
                       what);
}

static bool read_middle(const char **cursor, WrittenMove *move, Problem *problem) {
    if (!notation_take(cursor, '(')) {
        return expected(cursor, "the new spot in round brackets", problem);
    }
    move->from.flagged = notation_take(cursor, '!') || move->from.flagged;
    if (!notation_read_vertex(cursor, &move->made)) {
        return expected(cursor, "the new spot's number", problem);
    }
    move->has_at = notation_take(cursor, '@');
    if (move->has_at && !notation_read_vertex(cursor, &move->at)) {
        return expected(cursor, "the number of a spot that the region touches", problem);
    }
    move->to.flagged = notation_take(cursor, '!');
    return notation_take(cursor, ')') || expected(cursor, "a closing bracket", problem);
}

static bool read_list(const char **cursor, WrittenMove *move, Problem *problem) {
    VertexList list;
    const ListFault fault = notation_read_list(cursor, &list, problem);
    move->list = list.set;
    move->list_lowest = list.lowest;
    move->list_highest = list.highest;
    if (fault != LIST_SOUND) {
        return fault != LIST_TOO_LONG &&
               expected(cursor,
                        fault == LIST_OPEN_RANGE ? "the last spot of the range"
                                                 : "a spot's number or the ] that ends the list",
                        problem);
    }
    if (notation_take(cursor, 'l')) {
        move->side = SIDE_LEFT;
    } else if (notation_take(cursor, 'r')) {
        move->side = SIDE_RIGHT;
    }
    return true;
}

bool written_move_parse(const char **cursor, WrittenMove *move, Problem *problem) {
    *move = (WrittenMove){0};
    if (!read_end(cursor, &move->from)) {
        return expected(cursor, "the spot where the line starts", problem);
    }
    if (!read_middle(cursor, move, problem)) {
        return false;
    }
    if (!read_end(cursor, &move->to)) {
        return expected(cursor, "the spot where the line ends", problem);
    }
    move->has_list = notation_take(cursor, '[');
    return !move->has_list || read_list(cursor, move, problem);
}

static void append_end(GString *text, const WrittenEnd *end) {
    static const char *const MARKS[] = {[CORNER_UNMARKED] = "", [CORNER_A] = "a", [CORNER_B] = "b"};
    g_string_append_printf(text, "%d%s%s", end->spot + 1, MARKS[end->corner],
                           end->flagged ? "!" : "");
}

char *written_move_text(const WrittenMove *move) {
    static const char *const ENDS[] = {
        [SIDE_UNMARKED] = "]", [SIDE_LEFT] = "]L", [SIDE_RIGHT] = "]R"};
    GString *text = g_string_new(NULL);
    append_end(text, &move->from);
    g_string_append_printf(text, "(%d", move->made + 1);
    if (move->has_at) {
        g_string_append_printf(text, "@%d", move->at + 1);
    }
    g_string_append_c(text, ')');
    append_end(text, &move->to);
    if (move->has_list) {
        g_string_append_c(text, '[');
        notation_append_list(text, &move->list);
        g_string_append(text, ENDS[move->side]);
    }
    return g_string_free(text, FALSE);
}

int written_move_marks(const WrittenMove *move) {
    return (move->from.corner != CORNER_UNMARKED) + (move->to.corner != CORNER_UNMARKED) +
           (move->side != SIDE_UNMARKED);
}

void written_move_add_spots(const WrittenMove *move, VertexSet *spots) {
    vertex_set_unite(spots, &move->list);
    vertex_set_add(spots, move->from.spot);
    vertex_set_add(spots, move->to.spot);
    if (move->has_at) {
        vertex_set_add(spots, move->at);
    }
}
