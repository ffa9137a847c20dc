#include "engine/record/record.h"

#include "base/pattern.h"
#include "base/words.h"
#include "engine/drawing/wobble.h"

static void clear_note(void *data) {
    Note *note = data;
    g_free(note->key);
    g_free(note->value);
}

Headers headers_new(void) {
    const Headers headers = {.notes = g_array_new(FALSE, FALSE, sizeof(Note))};
    g_array_set_clear_func(headers.notes, clear_note);
    return headers;
}

void headers_copy(Headers *to, const Headers *from) {
    headers_clear(to);
    *to = headers_new();
    to->first = g_strdup(from->first);
    to->second = g_strdup(from->second);
    to->date = g_strdup(from->date);
    to->event = g_strdup(from->event);
    for (guint i = 0; i < from->notes->len; i++) {
        const Note *note = &g_array_index(from->notes, Note, i);
        const Note copy = {g_strdup(note->key), g_strdup(note->value)};
        g_array_append_val(to->notes, copy);
    }
}

void headers_clear(Headers *headers) {
    g_free(headers->first);
    g_free(headers->second);
    g_free(headers->date);
    g_free(headers->event);
    g_clear_pointer(&headers->notes, g_array_unref);
    *headers = (Headers){0};
}

Record *record_new(void) {
    Record *record = g_new(Record, 1);
    *record = (Record){.index = 1, .headers = headers_new(), .warnings = problem_list_new()};
    return record;
}

Record *record_of_game(Game *game, const char *first, const char *second) {
    Record *record = record_new();
    record->file = g_strdup(game_kind_name(game->rules.kind));
    record->headers.first = g_strdup(first);
    record->headers.second = g_strdup(second);
    record->game = game;
    record->kind_known = true;
    record->kind = game->rules.kind;
    if (game_is_over(game)) {
        record->ending = ENDING_NO_MOVE;
        record->winner = game_leader(game);
    }
    return record;
}

void record_add_warnings(Record *record, const GArray *warnings) {
    for (guint i = 0; i < warnings->len; i++) {
        problem_copy(problem_list_add(record->warnings), &g_array_index(warnings, Problem, i));
    }
}

Record *record_copy(const Record *record) {
    Record *copy = g_memdup2(record, sizeof *record);
    copy->file = g_strdup(record->file);
    copy->headers = (Headers){0};
    headers_copy(&copy->headers, &record->headers);
    copy->game = game_copy(record->game);
    copy->written = g_strdupv(record->written);
    copy->strokes = record->strokes ? drawing_copy(record->strokes) : NULL;
    copy->warnings = problem_list_new();
    record_add_warnings(copy, record->warnings);
    return copy;
}

void record_free(Record *record) {
    if (!record) {
        return;
    }
    g_free(record->file);
    headers_clear(&record->headers);
    game_free(record->game);
    g_strfreev(record->written);
    drawing_free(record->strokes);
    problem_clear(&record->error);
    refusal_clear(&record->refusal);
    g_array_unref(record->warnings);
    g_free(record);
}

const char *record_player_name(const Record *record, Player player) {
    if (player == PLAYER_FIRST) {
        return record->headers.first ? record->headers.first : "First player";
    }
    return record->headers.second ? record->headers.second : "Second player";
}

int record_score(const Record *record, Player player) {
    return record->ending == ENDING_REPORTED ? record->report.score[player == PLAYER_SECOND]
                                             : game_score(record->game, player);
}

static char *scored_result_text(const Record *record) {
    const Player ahead = record->winner == NOBODY ? PLAYER_FIRST : record->winner;
    const int more = record_score(record, ahead);
    const int fewer = record_score(record, player_other(ahead));
    return record->winner == NOBODY
               ? g_strdup_printf("Drawn %d–%d", more, fewer)
               : g_strdup_printf("%s won %d–%d", record_player_name(record, ahead), more, fewer);
}

static char *reported_text(const Record *record) {
    static const char *const DEEDS[] = {
        [REPORT_PLAYED] = "won", [REPORT_FORFEIT] = "won by forfeit", [REPORT_BYE] = "had a bye"};
    if (record->report.has_score) {
        return scored_result_text(record);
    }
    if (record->winner == NOBODY) {
        return g_strdup(record->report.kind == REPORT_PLAYED ? "Drawn" : "Both forfeited");
    }
    return g_strjoin(" ", record_player_name(record, record->winner), DEEDS[record->report.kind],
                     NULL);
}

char *record_event_text(const Record *record) {
    const char *event = record->headers.event;
    return event ? pattern_replace("^(Played by the program), seed \\d+, game \\d+$", event, "\\1")
                 : NULL;
}

char *record_result_text(const Record *record) {
    const int moves = record->game->move_count;
    if (record->ending == ENDING_REPORTED) {
        g_autofree char *text = reported_text(record);
        return g_strconcat(text, " (reported, not checked)", NULL);
    }
    if (record_is_unplayed(record) && record->headers.first && record->headers.second) {
        return g_strdup("Not yet played");
    }
    if (record->ending == ENDING_NONE) {
        return moves == 0 ? g_strdup("Not yet begun")
                          : g_strdup_printf("Unfinished after %d %s", moves,
                                            words_plural(moves, "move", "moves"));
    }
    if (record->ending == ENDING_RESIGNED) {
        return g_strdup_printf("%s won by resignation", record_player_name(record, record->winner));
    }
    return game_kind_is_scored(record->kind)
               ? scored_result_text(record)
               : g_strdup_printf("%s won in %d moves", record_player_name(record, record->winner),
                                 moves);
}

char *record_result_header(const Record *record) {
    if (record->ending == ENDING_NONE) {
        return NULL;
    }
    const bool is_reported = record->ending == ENDING_REPORTED;
    const ReportKind kind = is_reported ? record->report.kind : REPORT_PLAYED;
    if (is_reported ? record->report.has_score : game_kind_is_scored(record->kind)) {
        return g_strdup_printf("%d-%d", record_score(record, PLAYER_FIRST),
                               record_score(record, PLAYER_SECOND));
    }
    if (record->winner == NOBODY) {
        return g_strdup(kind == REPORT_PLAYED ? "draw" : "double forfeit");
    }
    static const char *const MANNERS[] = {
        [REPORT_PLAYED] = "", [REPORT_FORFEIT] = " by forfeit", [REPORT_BYE] = " by bye"};
    return g_strconcat(record->winner == PLAYER_FIRST ? "I" : "II", MANNERS[kind], NULL);
}

GStrv record_exact_move_texts(const Record *record) {
    return game_move_texts(record->game);
}

GStrv record_move_texts(const Record *record) {
    return record->written ? g_strdupv(record->written) : record_exact_move_texts(record);
}

Drawing *record_own_drawing(const Record *record) {
    return record->strokes ? wobble_straighten(record->strokes, record->game->map,
                                               game_wobble_radius(&record->game->rules))
                           : NULL;
}
