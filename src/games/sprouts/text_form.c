#include "games/sprouts/records.h"

#include "games/sprouts/written.h"

#include <string.h>

static void *read_move(const char **cursor, const RuleSet *rules G_GNUC_UNUSED, Problem *problem) {
    if (!g_ascii_isdigit(**cursor) && **cursor != '!') {
        problem_set(problem, PROBLEM_SYNTAX,
                    "this is not understood; write moves as in 1(4)2, or put a # before a comment");
        return NULL;
    }
    WrittenMove move;
    return written_move_parse(cursor, &move, problem) ? g_memdup2(&move, sizeof move) : NULL;
}

/* A remark may begin with a move, as in "1(4)2 was a blunder". */
static bool reads_as_move(const char *text, const RuleSet *rules G_GNUC_UNUSED) {
    WrittenMove move;
    if (!written_move_starts(text)) {
        return false;
    }
    written_move_parse(&text, &move, NULL);
    text += strspn(text, " .Ii");
    return !*text || written_move_starts(text);
}

/* The first move makes the spot after the last starting one. */
static int starting_spots(const void *first_move) {
    return ((const WrittenMove *)first_move)->made;
}

static const char *const COLUMNS[] = {"", "()", "", "[]", NULL};

const TextForm SPROUTS_TEXT = {.read_move = read_move,
                               .reads_as_move = reads_as_move,
                               .starts_move = written_move_starts,
                               .club = &SPROUTS_CLUB,
                               .starting_spots = starting_spots,
                               .columns = COLUMNS};
