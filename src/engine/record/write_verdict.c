#include "engine/record/writer.h"

#include "engine/record/json_values.h"

/* A file's name may be any bytes, and a message may quote a name cut short. */
static json_t *valid_text(const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return json_string(valid);
}

static json_t *place_number(int number) {
    return number > 0 ? json_integer(number) : json_null();
}

static json_t *problem_json(const Problem *problem, int move) {
    return json_pack("{ss so so so so* so?}", "code", problem_code_name(problem->code), "move",
                     place_number(problem->move > 0 ? problem->move : move), "line",
                     place_number(problem->line), "column", place_number(problem->column), "path",
                     valid_text(problem->path), "message", valid_text(problem->message));
}

static json_t *position_json(const Record *record) {
    const Game *game = record->game;
    json_t *winner = record->ending == ENDING_NONE ? NULL : json_integer(record->winner);
    json_t *score = game_kind_is_scored(record->kind)
                        ? json_pack("[ii]", record_score(record, PLAYER_FIRST),
                                    record_score(record, PLAYER_SECOND))
                        : NULL;
    json_t *lives = game_kind_has_lives(record->kind) ? json_integer(game_lives(game)) : NULL;
    return json_pack("{si sb so? si so* so*}", "moves", game->move_count, "over",
                     game_is_over(game), "winner", winner, "regions", game_region_count(game),
                     "score", score, "lives", lives);
}

static void set_unchecked(json_t *verdict, const Record *record) {
    static const char *const KINDS[] = {[REPORT_PLAYED] = "played",
                                        [REPORT_FORFEIT] = "forfeit",
                                        [REPORT_BYE] = "bye",
                                        [REPORT_DOUBLE_FORFEIT] = "double-forfeit"};
    if (record->ending == ENDING_REPORTED) {
        json_object_set_new(verdict, "reported", json_string(KINDS[record->report.kind]));
    }
    if (!record_has_history(record)) {
        json_object_set_new(verdict, "history", json_false());
    }
    g_autoptr(json_t) notes = json_array();
    for (guint i = 0; i < record->headers.notes->len; i++) {
        const Note *note = &g_array_index(record->headers.notes, Note, i);
        json_array_append_new(notes, json_pack("{ss ss}", "key", note->key, "value", note->value));
    }
    if (json_array_size(notes) > 0) {
        json_object_set(verdict, "notes", notes);
    }
}

char *record_verdict_json(const Record *record) {
    const Game *game = record->game;
    json_t *verdict = json_pack(
        "{so? si ss? so? ss? ss? sb}", "file", valid_text(record->file), "index", record->index,
        "game", record->kind_known ? game_kind_name(record->kind) : NULL, "rules",
        valid_text(game ? game->rules.name : NULL), "first", record->headers.first, "second",
        record->headers.second, "legal", record_is_legal(record));
    if (record_is_whole(record)) {
        json_object_update_new(verdict, position_json(record));
    }
    if (!record_is_legal(record)) {
        json_object_set_new(verdict, "error",
                            problem_json(&record->error, game ? game->move_count + 1 : 1));
    }
    set_unchecked(verdict, record);
    json_t *warnings = json_array();
    for (guint i = 0; i < record->warnings->len; i++) {
        json_array_append_new(warnings,
                              problem_json(&g_array_index(record->warnings, Problem, i), 0));
    }
    json_object_set_new(verdict, "warnings", warnings);
    return json_take_line(verdict);
}
