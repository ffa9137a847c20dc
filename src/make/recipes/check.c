#include "base/words.h"
#include "engine/record/writer.h"
#include "make/batch.h"

static void append_setting(GString *line, const Record *record) {
    g_autofree char *rules = rules_describe(&record->game->rules);
    g_string_append_printf(line, "%s (%s)", game_kind_title(record->kind), rules);
    if (record->headers.first || record->headers.second) {
        g_string_append_printf(line, ", %s against %s", record_player_name(record, PLAYER_FIRST),
                               record_player_name(record, PLAYER_SECOND));
    }
    g_string_append(line, ": ");
}

static void append_position(GString *line, const Record *record) {
    const Game *game = record->game;
    if (record->ending == ENDING_REPORTED ||
        (record_is_unplayed(record) && record->headers.first && record_is_legal(record))) {
        g_autofree char *result = record_result_text(record);
        g_string_append_printf(line, " %s.", result);
        return;
    }
    const int regions = game_region_count(game);
    g_autofree char *counts = game_tally(game);
    g_autofree char *result =
        record->ending == ENDING_NONE ? g_strdup("Unfinished") : record_result_text(record);
    g_string_append_printf(line, " %s. %d %s, %d %s, %s.", result, game->move_count,
                           words_plural(game->move_count, "move", "moves"), regions,
                           words_plural(regions, "region", "regions"), counts);
    g_string_append(line, record_has_owners(record) ? "" : " The order of play is not known.");
}

static void append_verdict(GString *line, const Record *record) {
    if (record_is_legal(record)) {
        g_string_append(line, "legal.");
    } else if (record_is_whole(record)) {
        g_string_append(line, "the moves are legal, but the result is wrong.");
    } else if (record->error.move > 0) {
        g_string_append_printf(line, "not legal at move %d.", record->error.move);
    } else {
        g_string_append(line, "could not be replayed.");
    }
}

static char *verdict_in_words(const BatchGame *game) {
    const Record *record = game->record;
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_append_printf(line, "%s: ", record->file);
    if (game->shares_file) {
        g_string_append_printf(line, "game %d: ", record->index);
    }
    if (record->game) {
        append_setting(line, record);
    }
    append_verdict(line, record);
    if (batch_can_make(game)) {
        append_position(line, record);
    }
    for (guint i = 0; i < record->headers.notes->len; i++) {
        const Note *note = &g_array_index(record->headers.notes, Note, i);
        g_string_append_printf(line, "%s \"%s: %s\"", i == 0 ? " Notes:" : ",", note->key,
                               note->value);
    }
    g_autofree char *safe = words_printable(line->str);
    return g_strconcat(safe, "\n", NULL);
}

static char *verdict(const BatchGame *game, Problem *problem G_GNUC_UNUSED) {
    return game->request->type == FILE_JSON ? record_verdict_json(game->record)
                                            : verdict_in_words(game);
}

static bool run_check(const Run *run, Problem *problem) {

    const TextJob job = {.make = verdict, .name = "verdict", .takes_bad_games = true};
    return batch_text(run, &job, problem);
}

const Recipe RECIPE_CHECK = {
    .name = "check",
    .summary = "The verdict on each recorded game",
    .description = "Replays each game and says whether it is legal, who won and how the board "
                   "stands. A mistake is shown with its line and the reason.",
    .operand = &RECORDS_OPERAND,
    .fields = "json format" RECORD_FIELDS,
    .writes = WRITES(TEXT) | WRITES(JSON),
    .usual_type = FILE_TEXT,
    .examples = {{"check game.txt", "Is this game legal, and who won?"},
                 {"check season.txt --json", "One line of JSON for each game, for a script."},
                 {"check season.txt --game 2 --strict", "Only the second game, and no guesses."}},
    .form = {.title = "Check a game", .lead = "Is every move legal, and who won?", .first = ""},
    .run = run_check,
};
