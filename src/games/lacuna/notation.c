#include "games/lacuna/notation.h"

#include "base/words.h"
#include "games/lacuna/anchors.h"

#include <string.h>

enum { LETTERS = 26 };

static const char ALPHABET[] = G_CSET_A_2_Z G_CSET_a_2_z;

static bool read_draw(const char **cursor, LacunaMove *move, Problem *problem) {
    int count = 0;
    for ((*cursor)++, words_skip_spaces(cursor);
         count < 2 && words_read_count(cursor, &move->drew[count]); words_skip_spaces(cursor)) {
        if (move->drew[count++] == 0) {
            return problem_set(problem, PROBLEM_NO_TOKEN, "there is no 0-token");
        }
    }
    if (**cursor != ']') {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "write the two tokens drawn in square brackets, as in [3 5] A D G");
    }
    (*cursor)++;
    return true;
}

/* Starting anywhere, the letters go round the rim just once. Few words do. */
static bool runs_clockwise(const char *letters, size_t length) {
    int times_past_the_top = 0;
    for (size_t i = 0; i < length; i++) {
        times_past_the_top +=
            g_ascii_toupper(letters[(i + 1) % length]) < g_ascii_toupper(letters[i]);
    }
    return times_past_the_top <= 1;
}

static bool add_anchor(LacunaMove *move, const char *letters, size_t length, Problem *problem) {
    if (move->strand_count == MAX_ANCHORS) {
        return problem_set(problem, PROBLEM_LIMIT, "a move has at most %d strands", MAX_ANCHORS);
    }
    char name[3] = {0};
    memcpy(name, letters, length);
    move->anchors[move->strand_count++] = anchor_from_name(name);
    return true;
}

static bool read_word(const char **cursor, int anchor_count, LacunaMove *move, Problem *problem) {
    const char *word = *cursor;
    const size_t length = strspn(word, ALPHABET);
    const char *after = word + length + strspn(word + length, " ");
    const bool stands_alone = move->strand_count == 0 && !g_ascii_isalpha(*after);
    if (length >= 2 && stands_alone && anchor_count <= LETTERS && runs_clockwise(word, length)) {
        for (; *cursor < word + length; (*cursor)++) {
            if (!add_anchor(move, *cursor, 1, problem)) {
                return false;
            }
        }
        return true;
    }
    if (length > 2) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "\"%.*s\" is not a move; write the anchors with spaces between them, as "
                           "in A D G",
                           (int)MIN(length, 30), word);
    }
    *cursor += length;
    return add_anchor(move, word, length, problem);
}

static bool read_region_number(const char **cursor, LacunaMove *move, Problem *problem) {
    (*cursor)++;
    words_skip_spaces(cursor);
    /* The blank scoresheet prints a / on every row, and it gets copied with no number. */
    if (!**cursor) {
        return true;
    }
    if (!words_read_count(cursor, &move->region_number)) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "the region's number should follow the /, as in A D /2");
    }
    /* 0 stands for "not given", and /0 is given but wrong. */
    move->region_number = move->region_number == 0 ? -1 : move->region_number;
    words_skip_spaces(cursor);
    return true;
}

static bool explain_number(const char *text, const LacunaMove *move, Problem *problem) {
    if (move->strand_count == 0) {
        return problem_set(
            problem, PROBLEM_SYNTAX,
            "the tokens drawn go in square brackets before the anchors, as in [3 5] A D G");
    }
    problem_set(problem, PROBLEM_SYNTAX, "%s",
                move->strand_count == 2
                    ? "a region's number needs a / before it, as in A D /2"
                    : "anchors are letters; write one move a line, as in A D G");
    if ((*text == '1' || *text == '0') && !strchr(G_CSET_DIGITS "-.)", text[1] ? text[1] : ' ')) {
        problem_append(problem, "; or is this %c the letter %c?", *text, *text == '1' ? 'I' : 'O');
    }
    return false;
}

bool lacuna_move_parse(const char **cursor, int anchor_count, LacunaMove *move, Problem *problem) {
    *move = (LacunaMove){0};
    words_skip_spaces(cursor);
    if (**cursor == '[' && !read_draw(cursor, move, problem)) {
        return false;
    }
    for (words_skip_spaces(cursor); g_ascii_isalpha(**cursor); words_skip_spaces(cursor)) {
        if (!read_word(cursor, anchor_count, move, problem)) {
            return false;
        }
    }
    if (**cursor == '/' && move->strand_count > 0 && !read_region_number(cursor, move, problem)) {
        return false;
    }
    if (move->region_number == 0 && g_ascii_isdigit(**cursor)) {
        return explain_number(*cursor, move, problem);
    }
    return (move->strand_count > 0 && !(*cursor)[strspn(*cursor, " .")]) ||
           problem_set(problem, PROBLEM_SYNTAX,
                       "this is not understood; write one move a line, as in A D G, or start the "
                       "line with # to make it a comment");
}

void lacuna_append_draw(GString *text, const int drew[2]) {
    if (drew[1] != 0) {
        g_string_append_printf(text, "[%d %d] ", drew[0], drew[1]);
    } else if (drew[0] != 0) {
        g_string_append_printf(text, "[%d] ", drew[0]);
    }
}

char *lacuna_move_text(const LacunaMove *move, bool with_draw) {
    GString *text = g_string_new(NULL);
    if (with_draw) {
        lacuna_append_draw(text, move->drew);
    }
    for (int i = 0; i < move->strand_count; i++) {
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "", anchor_name(move->anchors[i]).text);
    }
    if (move->region_number != 0) {
        g_string_append_printf(text, " /%d", MAX(move->region_number, 0));
    }
    return g_string_free(text, FALSE);
}

GStrv lacuna_game_texts(const Game *game) {
    GStrv texts = g_new0(char *, game->move_count + 1);
    g_autoptr(Game) earlier = game_copy(game);
    for (int index = game->move_count - 1; index >= 0; index--) {
        LacunaMove move = lacuna_move_strands(game, index);
        game_undo(earlier);
        lacuna_aim_at(earlier, game->moves[index].region, &move);
        texts[index] = lacuna_move_text(&move, false);
    }
    return texts;
}
