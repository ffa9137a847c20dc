/* What `solve` prints. */
#include "base/words.h"
#include "engine/play/solving.h"
#include "games/lacuna/analysis.h"
#include "games/lacuna/notation.h"
#include "games/lacuna/solver/solver.h"

#include <jansson.h>

enum { JSON_DIGITS = 10, MOST_MOVES_IN_WORDS = 6 };

/* The moves for one token, which are all as good. */
typedef struct {
    const RatedMove *moves;
    int count;
} TokenMoves;

static TokenMoves token_moves_at(const Appraisal *appraisal, guint start) {
    TokenMoves run = {&g_array_index(appraisal->moves, RatedMove, start), 1};
    while (start + (guint)run.count < appraisal->moves->len &&
           run.moves[run.count].move.strand_count == run.moves[0].move.strand_count) {
        run.count++;
    }
    return run;
}

static void append_position(GString *text, const Record *record) {
    const Game *game = record->game;
    g_autofree char *rules = rules_describe(&game->rules);
    g_string_append_printf(text, "Lacuna, %s", rules);
    if (game->move_count > 0) {
        g_string_append_printf(text, ", at %d–%d after %d %s", lacuna_score(game, PLAYER_FIRST),
                               lacuna_score(game, PLAYER_SECOND), game->move_count,
                               words_plural(game->move_count, "move", "moves"));
    }
    if (game_is_over(game)) {
        g_string_append(text, ". No move is left.\n");
    } else {
        g_string_append_printf(text, ". %s to draw%s.\n",
                               record_player_name(record, game_to_move(game)),
                               record->ending == ENDING_NONE ? "" : ", had play gone on");
    }
}

static void append_value(GString *text, const Record *record, double value) {
    char figure[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(figure, sizeof figure, "%.6f", value);
    const char *first = record_player_name(record, PLAYER_FIRST);
    const Player leader = game_leader(record->game);
    if (game_is_over(record->game) && leader == NOBODY) {
        g_string_append_printf(text, "It is a draw. The value is %s.\n", figure);
    } else if (game_is_over(record->game)) {
        g_string_append_printf(text, "%s has won. The value is %s.\n",
                               record_player_name(record, leader), figure);
    } else {
        g_string_append_printf(
            text, "%s expects %s points with best play, where a win is 1 and a draw a half.\n",
            first, figure);
    }
}

static void append_token(GString *text, TokenMoves run) {
    char figure[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(text, "  With a %d (%s): ", run.moves->move.strand_count,
                           g_ascii_formatd(figure, sizeof figure, "%.6f", run.moves->value));
    for (int i = 0; i < MIN(run.count, MOST_MOVES_IN_WORDS); i++) {
        g_autofree char *move = lacuna_move_text(&run.moves[i].move, false);
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", move);
    }
    if (run.count > MOST_MOVES_IN_WORDS) {
        g_string_append_printf(text, " and %d more", run.count - MOST_MOVES_IN_WORDS);
    }
    g_string_append_c(text, '\n');
}

static char *solution_words(const Record *record, const Appraisal *appraisal, bool with_moves) {
    GString *text = g_string_new(NULL);
    append_position(text, record);
    if (appraisal->certainty == VALUE_UNKNOWN) {
        return g_string_free(g_string_append(text, "The value is unknown.\n"), FALSE);
    }
    append_value(text, record, appraisal->value);
    if (with_moves && appraisal->moves->len > 0) {
        g_string_append_printf(text, "The best moves, and what %s then expects:\n",
                               record_player_name(record, PLAYER_FIRST));
    }
    for (guint start = 0; with_moves && start < appraisal->moves->len;) {
        const TokenMoves run = token_moves_at(appraisal, start);
        append_token(text, run);
        start += (guint)run.count;
    }
    return g_string_free(text, FALSE);
}

static json_t *json_best_moves(const Appraisal *appraisal) {
    json_t *tokens = json_array();
    for (guint start = 0; start < appraisal->moves->len;) {
        const TokenMoves run = token_moves_at(appraisal, start);
        json_t *moves = json_array();
        for (int i = 0; i < run.count; i++) {
            g_autofree char *move = lacuna_move_text(&run.moves[i].move, false);
            json_array_append_new(moves, json_string(move));
        }
        json_array_append_new(tokens, json_pack("{si sf so}", "token", run.moves->move.strand_count,
                                                "value", run.moves->value, "moves", moves));
        start += (guint)run.count;
    }
    return tokens;
}

static char *solution_json(const Record *record, const Appraisal *appraisal, bool with_moves) {
    json_auto_t *object = json_object();
    if (record->file) {
        g_autofree char *file = g_utf8_make_valid(record->file, -1);
        json_object_set_new(object, "file", json_string(file));
        json_object_set_new(object, "index", json_integer(record->index));
    }
    const bool known = appraisal->certainty == VALUE_EXACT;
    json_object_set_new(object, "value", known ? json_real(appraisal->value) : json_null());
    if (with_moves) {
        json_object_set_new(object, "to_move",
                            game_is_over(record->game) ? json_null()
                                                       : json_integer(game_to_move(record->game)));
        json_object_set_new(object, "best_moves", known ? json_best_moves(appraisal) : json_null());
    }
    if (!known) {
        json_object_set_new(object, "unknown",
                            json_pack("[s s*]", "value", with_moves ? "best_moves" : NULL));
    }
    g_autofree char *line = json_dumps(object, JSON_REAL_PRECISION(JSON_DIGITS));
    return g_strconcat(line, "\n", NULL);
}

static SolveAnswer answer(const Record *record, const SolveQuestion *question) {
    const bool with_moves = !question->winner_only;
    g_autoptr(Appraiser) appraiser = appraiser_new(solve_budget(question));
    g_auto(Appraisal) appraisal =
        appraise(appraiser, record->game,
                 &(AppraisalQuestion){.moves = with_moves ? RATE_EVERY_BEST : RATE_ONE_BEST});
    return (SolveAnswer){
        (question->as_json ? solution_json : solution_words)(record, &appraisal, with_moves),
        appraisal.certainty == VALUE_EXACT ? NULL : "the value"};
}

const GameSolver LACUNA_SOLVER = {
    .answer = answer, .analyse = lacuna_analyse, .has_luck = true, .accepts = appraiser_accepts};
