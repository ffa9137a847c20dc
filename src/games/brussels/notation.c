#include "games/brussels/notation.h"

#include "base/words.h"
#include "games/brussels/parts.h"

#include <string.h>

static bool expected(const char **cursor, const char *what, Problem *problem) {
    words_skip_spaces(cursor);
    return problem_set(problem, PROBLEM_SYNTAX, "%s should come here, as in 1a(3)1c or 1b(4)3d[2]",
                       what);
}

static bool read_arm(const char **cursor, CrossArm *arm, const char *what, Problem *problem) {
    if (!notation_read_vertex(cursor, &arm->cross)) {
        return expected(cursor, what, problem);
    }
    for (arm->letter = ARM_A; arm->letter < ARM_COUNT; arm->letter++) {
        if (notation_take(cursor, (char)('a' + arm->letter))) {
            return true;
        }
    }
    return expected(cursor, "the arm's letter, from a to d,", problem);
}

static bool read_middle(const char **cursor, VertexId *made, Problem *problem) {
    return (notation_take(cursor, '(') ||
            expected(cursor, "the new cross in round brackets", problem)) &&
           (notation_read_vertex(cursor, made) ||
            expected(cursor, "the new cross's number", problem)) &&
           (notation_take(cursor, ')') || expected(cursor, "a closing bracket", problem));
}

static bool read_list(const char **cursor, VertexList *list, Problem *problem) {
    const ListFault fault = notation_read_list(cursor, list, problem);
    if (fault == LIST_OPEN || fault == LIST_OPEN_RANGE) {
        expected(cursor,
                 fault == LIST_OPEN ? "a cross's number or the ] that ends the list"
                                    : "the last cross of the range",
                 problem);
    }
    return fault == LIST_SOUND;
}

static bool parse(const char **cursor, WrittenLine *line, Problem *problem) {
    *line = (WrittenLine){0};
    return read_arm(cursor, &line->from, "the arm where the line starts", problem) &&
           read_middle(cursor, &line->made, problem) &&
           read_arm(cursor, &line->to, "the arm where the line ends", problem) &&
           (!notation_take(cursor, '[') || read_list(cursor, &line->list, problem));
}

static void *read_move(const char **cursor, const RuleSet *rules G_GNUC_UNUSED, Problem *problem) {
    if (!g_ascii_isdigit(**cursor)) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "this is not understood; write moves as in 1a(3)1c, or put a # before a "
                    "comment");
        return NULL;
    }
    WrittenLine line;
    return parse(cursor, &line, problem) ? g_memdup2(&line, sizeof line) : NULL;
}

/* A wrong letter counts too, so that the cross before it is not taken for the turn's number. */
static bool starts_move(const char *text) {
    VertexId cross;
    if (!notation_read_vertex(&text, &cross)) {
        return false;
    }
    words_skip_spaces(&text);
    return g_ascii_isalpha(*text++) && notation_take(&text, '(') &&
           notation_read_vertex(&text, &cross);
}

/* A remark may begin with a move, as in "1a(3)1c was bold". */
static bool reads_as_move(const char *text, const RuleSet *rules G_GNUC_UNUSED) {
    WrittenLine line;
    if (!parse(&text, &line, NULL)) {
        return false;
    }
    text += strspn(text, " .Ii");
    return !*text || starts_move(text);
}

/* The first move makes the cross after the last starting one. */
static int starting_crosses(const void *first_move) {
    return ((const WrittenLine *)first_move)->made;
}

static const char *const COLUMNS[] = {"", "()", "", "[]", NULL};

const TextForm BRUSSELS_TEXT = {.read_move = read_move,
                                .reads_as_move = reads_as_move,
                                .starts_move = starts_move,
                                .starting_spots = starting_crosses,
                                .columns = COLUMNS};

bool brussels_read(const Game *game, const WrittenLine *written, BrusselsMove *move,
                   Problem *problem) {
    *move = (BrusselsMove){written->from, written->to, written->list.set};
    const VertexId named[] = {written->from.cross, written->to.cross, written->list.lowest,
                              written->list.highest};
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++) {
        if (!brussels_check_cross(game, named[i], problem)) {
            return false;
        }
    }
    return written->made == game->map->vertex_count ||
           problem_set(problem, PROBLEM_WRONG_NUMBER, "the new cross is number %d, not %d",
                       game->map->vertex_count + 1, written->made + 1);
}

char *brussels_move_text(const BrusselsMove *move, VertexId made) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s(%d)%s", brussels_arm_name(move->from).text, made + 1,
                    brussels_arm_name(move->to).text);
    if (vertex_set_count(&move->left) > 0) {
        g_string_append_c(text, '[');
        notation_append_list(text, &move->left);
        g_string_append_c(text, ']');
    }
    return g_string_free(text, FALSE);
}

GStrv brussels_game_texts(const Game *game) {
    GStrv texts = g_new0(char *, game->move_count + 1);
    g_autoptr(Game) earlier = game_copy(game);
    while (earlier->move_count > 0) {
        const BrusselsMove move = brussels_last_move(earlier);
        game_undo(earlier);
        texts[earlier->move_count] = brussels_move_text(&move, earlier->map->vertex_count);
    }
    return texts;
}
