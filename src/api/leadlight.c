/* The library's public face. The engine beneath it is built with hidden symbols. */
#include "leadlight.h"

#include "engine/record/reader.h"
#include "engine/record/writer.h"

struct LeadlightReader {
    RecordReader *records; /* NULL once nothing more can be read */
    char *error;
};

struct LeadlightGame {
    Record *record;
    char *error, *json;
    GStrv moves;
};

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
    Record *record = record_replay(transcript);
    LeadlightGame *game = g_new(LeadlightGame, 1);
    *game = (LeadlightGame){.record = record,
                            .error = describe(&record->error),
                            .json = g_strchomp(record_verdict_json(record)),
                            .moves = record->game ? record_move_texts(record) : NULL};
    return game;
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

const char *leadlight_game_move(const LeadlightGame *game, int number) {
    return number >= 1 && number <= leadlight_game_move_count(game) ? game->moves[number - 1]
                                                                    : NULL;
}

bool leadlight_game_is_over(const LeadlightGame *game) {
    return game->record->game && game_is_over(game->record->game);
}

LeadlightSide leadlight_game_winner(const LeadlightGame *game) {
    static const LeadlightSide SIDES[] = {[NOBODY] = LEADLIGHT_DRAW,
                                          [PLAYER_FIRST] = LEADLIGHT_FIRST,
                                          [PLAYER_SECOND] = LEADLIGHT_SECOND};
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
