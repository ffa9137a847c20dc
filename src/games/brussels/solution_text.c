/* What `solve` prints. There is nothing to search: every game from a position is equally long. */
#include "base/words.h"
#include "engine/play/play.h"
#include "engine/play/solving.h"
#include "games/brussels/notation.h"
#include "games/brussels/parts.h"

static int moves_left(const Game *game) {
    return brussels_length(&game->rules) - game->move_count;
}

/* One for each two arms that can be joined, up to `most`; none if the player to move must lose. */
static GStrv winning_moves(const Game *game, guint most) {
    g_autoptr(GArray) arms = brussels_free_arms(game);
    GPtrArray *texts = g_ptr_array_new();
    for (guint i = 0; i < arms->len && moves_left(game) % 2 == 1; i++) {
        for (guint j = i + 1; j < arms->len && texts->len < most; j++) {
            const BrusselsMove move = {.from = g_array_index(arms, CrossArm, i),
                                       .to = g_array_index(arms, CrossArm, j)};
            if (brussels_arm_region(game, move.from) == brussels_arm_region(game, move.to)) {
                g_ptr_array_add(texts, brussels_move_text(&move, game->map->vertex_count));
            }
        }
    }
    g_ptr_array_add(texts, NULL);
    return (GStrv)g_ptr_array_free(texts, FALSE);
}

/* Each region is a game by itself. A move takes one from its free arms and boundaries together, or
 * parts it into two with one more between them, and it is full with one of each. */
static json_t *parts_of(const Game *game) {
    g_autoptr(GArray) arms = brussels_free_arms(game);
    json_t *parts = json_array();
    for (FaceId region = 0; region < game->map->face_count; region++) {
        Corner boundaries[MAX_START_CROSSES];
        VertexSet crosses = {0};
        int moves = planar_boundaries(game->map, region, boundaries) - 2;
        for (guint i = 0; i < arms->len; i++) {
            const CrossArm arm = g_array_index(arms, CrossArm, i);
            if (brussels_arm_region(game, arm) == region) {
                vertex_set_add(&crosses, arm.cross);
                moves++;
            }
        }
        if (moves > 0) {
            json_array_append_new(parts, solving_part("crosses", &crosses, moves % 2));
        }
    }
    return parts;
}

/* Any line wins for the winner. */
static json_t *line_of(const Game *game) {
    Random random = random_new(0, 0);
    g_autoptr(Game) finished = play_at_random(game, brussels_length(&game->rules), &random);
    g_auto(GStrv) texts = game_move_texts(finished);
    json_t *line = json_array();
    for (int index = game->move_count; index < finished->move_count; index++) {
        json_array_append_new(line, json_string(texts[index]));
    }
    return line;
}

static char *solution_words(const Record *record, const SolveQuestion *question) {
    const bool winner_only = question->winner_only;
    const Game *game = record->game;
    const char *winner = record_player_name(record, brussels_winner(&game->rules));
    g_autofree char *start = rules_describe(&game->rules);
    GString *text = g_string_new(start);
    if (game->move_count > 0) {
        g_string_append_printf(text, ", after %d %s", game->move_count,
                               words_plural(game->move_count, "move", "moves"));
    }
    if (game_is_over(game)) {
        g_string_append_printf(text, ". No move is left.\n%s has won.\n", winner);
        return g_string_free(text, FALSE);
    }
    g_string_append_printf(text,
                           ". %s to move%s.\n%s wins. Every move leads to the same winner: the "
                           "game lasts %d moves, however it is played.\n",
                           record_player_name(record, game_to_move(game)),
                           record->ending == ENDING_RESIGNED ? ", had play gone on" : "", winner,
                           brussels_length(&game->rules));
    g_autoptr(json_t) parts = winner_only ? NULL : parts_of(game);
    solving_append_parts(text, parts, "crosses");
    g_auto(GStrv) example = winning_moves(game, 1);
    if (!winner_only && example[0]) {
        g_string_append_printf(text, "Every move wins, such as %s.\n", example[0]);
    } else if (!winner_only) {
        g_string_append(text, "Every move loses.\n");
    }
    if (question->with_line) {
        g_autoptr(json_t) line = line_of(game);
        solving_append_line(text, line, game);
    }
    return g_string_free(text, FALSE);
}

static char *solution_json(const Record *record, const SolveQuestion *question) {
    const Game *game = record->game;
    json_t *object = json_object();
    if (record->file) {
        g_autofree char *file = g_utf8_make_valid(record->file, -1);
        json_object_set_new(object, "file", json_string(file));
        json_object_set_new(object, "index", json_integer(record->index));
    }
    json_object_set_new(object, "winner", json_integer(brussels_winner(&game->rules)));
    json_object_set_new(object, "same_winner_after_every_move", json_true());
    if (!question->winner_only) {
        g_auto(GStrv) texts = winning_moves(game, G_MAXUINT);
        json_t *moves = json_array();
        for (GStrv text = texts; *text; text++) {
            json_array_append_new(moves, json_string(*text));
        }
        json_object_set_new(object, "moves_left", json_integer(moves_left(game)));
        json_object_set_new(object, "nimber", json_integer(moves_left(game) % 2));
        json_object_set_new(object, "winning_moves", moves);
        json_object_set_new(object, "parts", parts_of(game));
    }
    if (question->with_line) {
        json_object_set_new(object, "line", line_of(game));
    }
    return json_take_line(object);
}

static SolveAnswer answer(const Record *record, const SolveQuestion *question) {
    return (SolveAnswer){
        .text = (question->as_json ? solution_json : solution_words)(record, question)};
}

static void analyse(const Record *record, const AnalysisQuestion *question G_GNUC_UNUSED,
                    Analysis *analysis) {
    const RuleSet *rules = &record->game->rules;
    g_autofree char *crosses = rules_describe(rules);
    analysis->kind = ANALYSIS_IN_WORDS;
    analysis->headline = "Every move leads to the same winner.";
    analysis->note = g_strdup_printf(
        "Played to the end, a game of %s lasts %d moves whatever the players do, so the last line "
        "falls to %s. No move is better than another.",
        crosses, brussels_length(rules), record_player_name(record, brussels_winner(rules)));
}

const GameSolver BRUSSELS_SOLVER = {.answer = answer, .analyse = analyse};
