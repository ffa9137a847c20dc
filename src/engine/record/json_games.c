/* Finds each game's object in a JSON file without parsing it, so that a file of any size is read a
 * game at a time. Games may stand in an array, or simply follow one another. */
#include "engine/record/reading.h"

#include <string.h>

/* A parsed object takes some eighty times the room of its text. */
enum { MOST_OBJECTS = 500000 };

typedef struct {
    const char *file;
    const RuleChoice *defaults;
    GString *text; /* of the game in hand */
    Place start;
    int line, column;
    int depth;    /* inside the game in hand; 0 between games */
    int objects;  /* in the game in hand */
    int oddments; /* lists and loose values in it that are not points */
    int commas;   /* since the last bracket */
    int arrays;   /* open round the games */
    bool in_string, after_backslash, mid_line;
    bool skipping; /* the rest of a line that is not a game */
    char last_sign;
    int games_found;
} JsonSplitter;

static void *start(const char *file, const RuleChoice *defaults) {
    JsonSplitter *games = g_new(JsonSplitter, 1);
    *games = (JsonSplitter){.file = file, .defaults = defaults, .text = g_string_new(NULL)};
    return games;
}

static void finish(void *splitter) {
    JsonSplitter *games = splitter;
    g_string_free(games->text, TRUE);
    g_free(games);
}

static Transcript *add_game(JsonSplitter *games, GQueue *transcripts) {
    g_queue_push_tail(transcripts, transcript_new(games->file));
    games->games_found++;
    return g_queue_peek_tail(transcripts);
}

static void end_game(JsonSplitter *games, GQueue *transcripts) {
    Transcript *transcript = add_game(games, transcripts);
    if (games->text->len > MAX_GAME_BYTES || MAX(games->objects, games->oddments) > MOST_OBJECTS) {
        transcript_refuse(transcript, games->start, PROBLEM_LIMIT,
                          "a game may be at most 16 MiB, with 500,000 moves and strands");
    } else {
        json_transcribe(games->text->str, games->start, games->defaults, transcript);
    }
    g_string_truncate(games->text, 0);
    games->depth = games->objects = games->oddments = 0;
}

static void keep(JsonSplitter *games, char sign) {
    if (games->text->len <= MAX_GAME_BYTES) {
        g_string_append_c(games->text, sign);
    }
}

/* Only points come in millions in a real game, so anything else is counted before it is parsed. */
static void count_values(JsonSplitter *games, char sign) {
    const bool ends_point = games->commas == 1 && g_ascii_isdigit(games->last_sign);
    const bool is_oddment = sign == ']' ? !ends_point : sign == ',' && games->commas > 2;
    games->oddments += is_oddment && games->oddments <= MOST_OBJECTS;
    games->objects += sign == '{' && games->objects <= MOST_OBJECTS;
    games->commas =
        sign == '[' || sign == ']' || sign == '{' ? 0 : MIN(games->commas + (sign == ','), 3);
}

static void take_inside(JsonSplitter *games, char sign, GQueue *transcripts) {
    keep(games, sign);
    if (games->in_string) {
        games->in_string = games->after_backslash || sign != '"';
        games->after_backslash = !games->after_backslash && sign == '\\';
        return;
    }
    games->in_string = sign == '"';
    count_values(games, sign);
    games->depth += (sign == '{' || sign == '[') - (sign == '}' || sign == ']');
    if (!g_ascii_isspace(sign)) {
        games->last_sign = sign;
    }
    if (games->depth == 0) {
        end_game(games, transcripts);
    }
}

static void take_between(JsonSplitter *games, char sign, GQueue *transcripts) {
    const Place here = {.line = games->line, .column = games->column};
    if (sign == '{') {
        games->start = here;
        take_inside(games, sign, transcripts);
    } else if (sign == '[' || (sign == ']' && games->arrays > 0)) {
        games->arrays += sign == '[' ? 1 : -1;
    } else if (sign != ',' && !g_ascii_isspace(sign)) {
        games->skipping = true;
        /* The scraps of a broken game are one fault, not one a line. */
        if (sign != '#' && games->last_sign != '?') {
            transcript_refuse(add_game(games, transcripts), here, PROBLEM_SYNTAX,
                              "a game in JSON should start here, with {");
            games->last_sign = '?';
        }
    }
}

/* With one game a line, a line cut short must not swallow the games after it. */
static bool starts_next_game(const JsonSplitter *games, const char *text) {
    const bool is_expected = strchr("[,:", games->last_sign) != NULL;
    return games->depth > 0 && text[0] == '{' &&
           (!is_expected || (strstr(text, "\"game\"") && games->line > games->start.line));
}

static void end_file(JsonSplitter *games, GQueue *transcripts) {
    const Place end = {.line = MAX(games->line, 1), .column = games->column + 1};
    if (games->depth > 0) {
        end_game(games, transcripts);
    } else if (games->games_found == 0) {
        transcript_refuse(add_game(games, transcripts), end, PROBLEM_SYNTAX,
                          "this file holds no game");
    } else if (games->arrays > 0 && games->last_sign != '?') {
        transcript_refuse(add_game(games, transcripts), end, PROBLEM_SYNTAX,
                          "the file ends before the ] that closes its list of games");
    }
}

static void feed(void *splitter, const Line *line, GQueue *transcripts) {
    JsonSplitter *games = splitter;
    if (!line) {
        end_file(games, transcripts);
        return;
    }
    if (!games->mid_line) {
        games->line = line->number;
        games->column = 0;
        games->in_string = games->after_backslash = games->skipping = false;
        if (starts_next_game(games, line->text)) {
            end_game(games, transcripts);
        }
    }
    for (const char *sign = line->text; *sign && !games->skipping; sign++) {
        games->column += (*sign & 0xc0) != 0x80 && games->column < G_MAXINT - 1;
        (games->depth > 0 ? take_inside : take_between)(games, *sign, transcripts);
    }
    games->mid_line = line->continues;
    if (games->depth > 0 && !line->continues) {
        keep(games, '\n');
    }
}

const Splitter JSON_SPLITTER = {start, feed, finish};
