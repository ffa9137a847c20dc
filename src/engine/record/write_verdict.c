#include "engine/record/writer.h"

#include "engine/record/json_text.h"
#include "games/lacuna/lacuna.h"
#include "games/sprouts/sprouts.h"

static void append_place_number(GString *json, const char *key, int number) {
    if (number > 0) {
        json_text_int(json, key, number);
    } else {
        json_text_raw(json, key, "null");
    }
}

static void append_problem(GString *json, const char *key, const Problem *problem, int move) {
    json_text_raw(json, key, "{");
    json_text_string(json, "code", problem_code_name(problem->code));
    append_place_number(json, "move", problem->move > 0 ? problem->move : move);
    append_place_number(json, "line", problem->line);
    append_place_number(json, "column", problem->column);
    if (problem->path) {
        json_text_string(json, "path", problem->path);
    }
    json_text_string(json, "message", problem->message);
    g_string_append_c(json, '}');
}

static void append_score(GString *json, const Game *game) {
    json_text_raw(json, "score", "[");
    json_text_int(json, NULL, lacuna_score(game, PLAYER_FIRST));
    json_text_int(json, NULL, lacuna_score(game, PLAYER_SECOND));
    g_string_append_c(json, ']');
}

static void append_lives(GString *json, const Game *game) {
    json_text_int(json, "lives", sprouts_lives(game));
}

static void (*const APPEND_TALLY[GAME_KIND_COUNT])(GString *json, const Game *game) = {
    [GAME_LACUNA] = append_score, [GAME_SPROUTS] = append_lives};

static void append_position(GString *json, const Record *record) {
    json_text_int(json, "moves", record->game->move_count);
    json_text_bool(json, "over", game_is_over(record->game));
    if (record->ending == ENDING_NONE) {
        json_text_raw(json, "winner", "null");
    } else {
        json_text_int(json, "winner", (int)record->winner);
    }
    json_text_int(json, "regions", game_region_count(record->game));
    APPEND_TALLY[record->kind](json, record->game);
}

char *record_verdict_json(const Record *record) {
    GString *json = g_string_new("{");
    json_text_string(json, "file", record->file);
    json_text_int(json, "index", record->index);
    json_text_string(json, "game", record->kind_known ? game_kind_name(record->kind) : NULL);
    json_text_string(json, "rules", record->game ? record->game->rules.name : NULL);
    json_text_string(json, "first", record->headers.first);
    json_text_string(json, "second", record->headers.second);
    json_text_bool(json, "legal", record_is_legal(record));
    if (record_is_whole(record)) {
        append_position(json, record);
    }
    if (!record_is_legal(record)) {
        append_problem(json, "error", &record->error,
                       record->game ? record->game->move_count + 1 : 1);
    }
    json_text_raw(json, "warnings", "[");
    for (guint i = 0; i < record->warnings->len; i++) {
        append_problem(json, NULL, &g_array_index(record->warnings, Problem, i), 0);
    }
    g_string_append(json, "]}\n");
    return g_string_free(json, FALSE);
}
