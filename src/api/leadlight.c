/* The library's public face. The engine beneath it is built with hidden symbols. */
#include "leadlight.h"

#include "engine/live/live.h"
#include "engine/record/entries.h"
#include "engine/record/writer.h"
#include "engine/route/route.h"

#include <string.h>

struct LeadlightReader {
    RecordReader *records; /* NULL once nothing more can be read */
    char *error;
};

struct LeadlightGame {
    Record *record;
    char *error, *json;
    GStrv moves;
};

struct LeadlightPlay {
    LiveGame *live; /* NULL when it could not start */
    ProblemCode code;
    char *error, *record;
};

static const LeadlightSide SIDES[] = {[NOBODY] = LEADLIGHT_DRAW,
                                      [PLAYER_FIRST] = LEADLIGHT_FIRST,
                                      [PLAYER_SECOND] = LEADLIGHT_SECOND};

const char *leadlight_version(void) {
    return LEADLIGHT_VERSION;
}

static char *describe(const Problem *problem) {
    return problem->code == PROBLEM_NONE ? NULL : problem_describe(problem, NULL);
}

static LeadlightReader *reader_new(LineReader *lines, const Problem *problem) {
    LeadlightReader *reader = g_new(LeadlightReader, 1);
    *reader = (LeadlightReader){lines ? record_reader_new(lines, NULL) : NULL, describe(problem)};
    return reader;
}

LeadlightReader *leadlight_reader_open(const char *path) {
    g_auto(Problem) problem = {0};
    return reader_new(line_reader_open(path, &problem), &problem);
}

LeadlightReader *leadlight_reader_from_bytes(const char *name, const void *bytes, size_t size) {
    return reader_new(line_reader_from_bytes(name, bytes, size), &(Problem){0});
}

/* Takes ownership of the record. */
static LeadlightGame *game_of(Record *record) {
    LeadlightGame *game = g_new(LeadlightGame, 1);
    *game = (LeadlightGame){.record = record,
                            .error = describe(&record->error),
                            .json = g_strchomp(record_verdict_json(record)),
                            .moves = record->game ? record_move_texts(record) : NULL};
    return game;
}

LeadlightGame *leadlight_reader_next(LeadlightReader *reader) {
    if (!reader->records) {
        return NULL;
    }
    g_auto(Problem) problem = {0};
    g_autoptr(Transcript) transcript = record_reader_next(reader->records, &problem);
    if (!transcript) {
        reader->error = describe(&problem);
        g_clear_pointer(&reader->records, record_reader_free);
        return NULL;
    }
    return game_of(record_replay(transcript));
}

const char *leadlight_reader_error(const LeadlightReader *reader) {
    return reader->error;
}

void leadlight_reader_free(LeadlightReader *reader) {
    if (reader) {
        g_clear_pointer(&reader->records, record_reader_free);
        g_free(reader->error);
        g_free(reader);
    }
}

void leadlight_game_free(LeadlightGame *game) {
    if (game) {
        record_free(game->record);
        g_free(game->error);
        g_free(game->json);
        g_strfreev(game->moves);
        g_free(game);
    }
}

const char *leadlight_game_kind(const LeadlightGame *game) {
    return game->record->kind_known ? game_kind_name(game->record->kind) : NULL;
}

const char *leadlight_game_player(const LeadlightGame *game, LeadlightSide side) {
    if (side == LEADLIGHT_FIRST) {
        return game->record->headers.first;
    }
    return side == LEADLIGHT_SECOND ? game->record->headers.second : NULL;
}

const char *leadlight_game_error_code(const LeadlightGame *game) {
    return game->error ? problem_code_name(game->record->error.code) : NULL;
}

const char *leadlight_game_error(const LeadlightGame *game) {
    return game->error;
}

const char *leadlight_game_json(const LeadlightGame *game) {
    return game->json;
}

int leadlight_game_move_count(const LeadlightGame *game) {
    return game->record->game ? game->record->game->move_count : 0;
}

bool leadlight_game_has_history(const LeadlightGame *game) {
    return game->record->game && record_has_history(game->record);
}

const char *leadlight_game_move(const LeadlightGame *game, int number) {
    return number >= 1 && number <= leadlight_game_move_count(game) ? game->moves[number - 1]
                                                                    : NULL;
}

bool leadlight_game_is_over(const LeadlightGame *game) {
    return game->record->game && game_is_over(game->record->game);
}

LeadlightSide leadlight_game_winner(const LeadlightGame *game) {
    const Record *record = game->record;
    return record->ending == ENDING_NONE ? LEADLIGHT_UNDECIDED : SIDES[record->winner];
}

int leadlight_game_regions(const LeadlightGame *game) {
    return game->record->game ? game_region_count(game->record->game) : 0;
}

int leadlight_game_score(const LeadlightGame *game, LeadlightSide side) {
    if (!game->record->game || (side != LEADLIGHT_FIRST && side != LEADLIGHT_SECOND)) {
        return 0;
    }
    return game_score(game->record->game, side == LEADLIGHT_FIRST ? PLAYER_FIRST : PLAYER_SECOND);
}

int leadlight_game_lives(const LeadlightGame *game) {
    return game->record->game ? game_lives(game->record->game) : 0;
}

static LiveGame *start_game(const char *start, Problem *problem) {
    GameKind kind;
    RuleSet rules;
    if (game_kind_parse(start, &kind, NULL)) {
        rules = rules_default(kind);
        return live_new(&rules);
    }
    if (rules_built_in(start, &rules, NULL)) {
        return live_new(&rules);
    }
    g_autoptr(RecordReader) reader =
        record_reader_new(line_reader_from_bytes("start", start, strlen(start)), NULL);
    g_autoptr(Transcript) transcript = record_reader_next(reader, NULL);
    return live_open(transcript, problem);
}

LeadlightPlay *leadlight_play_new(const char *start) {
    g_auto(Problem) problem = {0};
    LiveGame *live = start_game(start, &problem);
    LeadlightPlay *play = g_new(LeadlightPlay, 1);
    *play = (LeadlightPlay){.live = live, .code = problem.code, .error = describe(&problem)};
    return play;
}

void leadlight_play_free(LeadlightPlay *play) {
    if (play) {
        live_free(play->live);
        g_free(play->error);
        g_free(play->record);
        g_free(play);
    }
}

/* A lone action is in no file, so its only place is its turn. */
static bool answer(LeadlightPlay *play, const Problem *problem) {
    const int turn = live_game(play->live)->move_count + 1;
    g_clear_pointer(&play->record, g_free);
    g_free(play->error);
    play->code = problem->code;
    play->error =
        describe(&(Problem){.code = problem->code, .message = problem->message, .move = turn});
    return problem->code == PROBLEM_NONE;
}

static bool act(LeadlightPlay *play, const Entry *entry) {
    g_auto(Problem) problem = {0};
    if (!play->live) {
        return false;
    }
    live_apply(play->live, entry, NULL, &problem);
    return answer(play, &problem);
}

static bool play_json(LiveGame *live, const char *move, Problem *problem) {
    json_error_t error;
    g_autoptr(json_t) json =
        json_loads(move, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);
    if (!json) {
        return problem_set(problem, PROBLEM_SYNTAX, "this move is not JSON: %s", error.text);
    }
    g_auto(Entry) entry = {0};
    return entry_from_json(json, &live_game(live)->rules, &entry, problem) &&
           live_apply(live, &entry, NULL, problem);
}

static bool play_text(LiveGame *live, const char *move, Problem *problem) {
    g_auto(Entry) entry = {0};
    if (!entry_from_text(move, &live_game(live)->rules, &entry, problem)) {
        return false;
    }
    if (!live_drawing(live) || entry.kind != ENTRY_MOVE) {
        return live_apply(live, &entry, NULL, problem);
    }
    g_autofree void *exact = route_read(live_game(live), &entry, (Hand){{0}}, NULL, problem);
    return exact && route_play(live, exact, NULL, problem);
}

bool leadlight_play_move(LeadlightPlay *play, const char *move) {
    g_auto(Problem) problem = {0};
    if (!play->live) {
        return false;
    }
    const bool is_json = live_drawing(play->live) && move[strspn(move, " \t\r\n")] == '{';
    (is_json ? play_json : play_text)(play->live, move, &problem);
    return answer(play, &problem);
}

bool leadlight_play_undo(LeadlightPlay *play, int count) {
    return act(play, &(Entry){.kind = ENTRY_UNDO, .undo_count = count});
}

bool leadlight_play_resign(LeadlightPlay *play) {
    return act(play, &(Entry){.kind = ENTRY_RESIGN});
}

bool leadlight_play_end(LeadlightPlay *play) {
    return act(play, &(Entry){.kind = ENTRY_END});
}

const char *leadlight_play_error_code(const LeadlightPlay *play) {
    return play->error ? problem_code_name(play->code) : NULL;
}

const char *leadlight_play_error(const LeadlightPlay *play) {
    return play->error;
}

LeadlightSide leadlight_play_turn(const LeadlightPlay *play) {
    const Player player = play->live ? live_to_move(play->live) : NOBODY;
    return player == NOBODY ? LEADLIGHT_UNDECIDED : SIDES[player];
}

LeadlightGame *leadlight_play_snapshot(const LeadlightPlay *play) {
    return play->live ? game_of(record_copy(live_record(play->live))) : NULL;
}

const char *leadlight_play_record(LeadlightPlay *play) {
    if (play->live && !play->record) {
        const Record *record = live_record(play->live);
        g_autoptr(Drawing) drawing = record_own_drawing(record);
        char *json = drawing ? record_to_json(record, drawing) : NULL;
        play->record = json ? json : record_to_notation(record);
    }
    return play->record;
}
