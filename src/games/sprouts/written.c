#include "games/sprouts/written.h"

#include "base/words.h"

#include <string.h>

/* Takes the sign if it comes next, and otherwise leaves the cursor where it was. */
static bool take(const char **cursor, char sign) {
    const char *ahead = *cursor + strspn(*cursor, " ");
    const bool begins_word = g_ascii_isalpha(*ahead) && g_ascii_isalpha(ahead[1]);
    if (g_ascii_tolower(*ahead) != sign || begins_word) {
        return false;
    }
    *cursor = ahead + 1;
    return true;
}

static bool read_spot(const char **cursor, VertexId *spot) {
    words_skip_spaces(cursor);
    int number = 0;
    const bool found = words_read_count(cursor, &number);
    *spot = number - 1;
    return found;
}

static bool read_end(const char **cursor, WrittenEnd *end) {
    end->flagged = take(cursor, '!') || end->flagged;
    if (!read_spot(cursor, &end->spot)) {
        return false;
    }
    if (take(cursor, 'a')) {
        end->corner = CORNER_A;
    } else if (take(cursor, 'b')) {
        end->corner = CORNER_B;
    }
    end->flagged = take(cursor, '!') || end->flagged;
    return true;
}

bool written_move_starts(const char *text) {
    WrittenEnd end = {0};
    return read_end(&text, &end) && take(&text, '(') && g_ascii_isdigit(text[strspn(text, " !")]);
}

static bool expected(const char **cursor, const char *what, Problem *problem) {
    words_skip_spaces(cursor);
    return problem_set(problem, PROBLEM_SYNTAX, "%s should come here, as in 1(4)2 or 1(5)2[3]",
                       what);
}

static bool read_middle(const char **cursor, WrittenMove *move, Problem *problem) {
    if (!take(cursor, '(')) {
        return expected(cursor, "the new spot in round brackets", problem);
    }
    move->from.flagged = take(cursor, '!') || move->from.flagged;
    if (!read_spot(cursor, &move->made)) {
        return expected(cursor, "the new spot's number", problem);
    }
    move->has_at = take(cursor, '@');
    if (move->has_at && !read_spot(cursor, &move->at)) {
        return expected(cursor, "the number of a spot that the region touches", problem);
    }
    move->to.flagged = take(cursor, '!');
    return take(cursor, ')') || expected(cursor, "a closing bracket", problem);
}

static void list_range(WrittenMove *move, VertexId low, VertexId high) {
    move->list_lowest = MIN(move->list_lowest, low);
    move->list_highest = MAX(move->list_highest, high);
    for (VertexId spot = MAX(low, 0); spot <= MIN(high, PLANAR_MAX_VERTICES - 1); spot++) {
        vertex_set_add(&move->list, spot);
    }
}

static bool read_list(const char **cursor, WrittenMove *move, Problem *problem) {
    for (int items = 0; !take(cursor, ']'); items++) {
        VertexId first = 0;
        VertexId last = 0;
        if (items > PLANAR_MAX_VERTICES) {
            return problem_set(problem, PROBLEM_LIMIT, "this list is longer than any game's");
        }
        if (!read_spot(cursor, &first)) {
            return expected(cursor, "a spot's number or the ] that ends the list", problem);
        }
        const bool is_range = take(cursor, '-');
        if (is_range && !read_spot(cursor, &last)) {
            return expected(cursor, "the last spot of the range", problem);
        }
        last = is_range ? last : first;
        list_range(move, MIN(first, last), MAX(first, last));
        take(cursor, ',');
    }
    if (take(cursor, 'l')) {
        move->side = SIDE_LEFT;
    } else if (take(cursor, 'r')) {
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
    move->has_list = take(cursor, '[');
    return !move->has_list || read_list(cursor, move, problem);
}

static void append_end(GString *text, const WrittenEnd *end) {
    static const char *const MARKS[] = {[CORNER_UNMARKED] = "", [CORNER_A] = "a", [CORNER_B] = "b"};
    g_string_append_printf(text, "%d%s%s", end->spot + 1, MARKS[end->corner],
                           end->flagged ? "!" : "");
}

static void append_list(GString *text, const VertexSet *list) {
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
        append_list(text, &move->list);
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
