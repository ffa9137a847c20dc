/* Groups the lines of a notation file into games. */
#include "engine/record/reading.h"

#include "engine/record/game_lines.h"

#include <string.h>

typedef struct {
    const char *file;
    const RuleChoice *defaults;
    GString *pieces;  /* of a line that is still arriving */
    GPtrArray *lines; /* of RecordLine: the game in hand */
    size_t bytes;
    int oversize_line; /* where it passed a limit, or 0 */
    bool has_start;    /* a Game line or a club header, its own or inherited */
    bool has_club, has_moves;
    int next_headers;        /* the first of some headers that may be the next game's, or -1 */
    int given[HEADER_COUNT]; /* one more than the index of the line that last gave it */
    RowTable table;
    bool after_gap; /* a blank line, or a result */
    LineContext context;
} TextSplitter;

static void *start(const char *file, const RuleChoice *defaults) {
    TextSplitter *games = g_new(TextSplitter, 1);
    *games =
        (TextSplitter){.file = file,
                       .defaults = defaults,
                       .pieces = g_string_new(NULL),
                       .lines = g_ptr_array_new_with_free_func(record_line_free),
                       .next_headers = -1,
                       .context = {.has_game = defaults->has_rules, .game = defaults->rules.kind}};
    return games;
}

static void finish(void *splitter) {
    TextSplitter *games = splitter;
    g_string_free(games->pieces, TRUE);
    g_ptr_array_unref(games->lines);
    g_strfreev(games->table.headings);
    g_free(games);
}

static Transcript *transcribe(const TextSplitter *games) {
    game_lines_put_in_order(games->lines, games->context);
    Transcript *transcript = transcript_new(games->file);
    if (games->oversize_line == 0) {
        text_transcribe(games->lines, games->defaults, transcript);
        return transcript;
    }
    transcript_refuse(transcript, (Place){.line = games->oversize_line, .column = 1}, PROBLEM_LIMIT,
                      "a game may be at most %d MiB and %d lines long, not counting blank lines",
                      MAX_GAME_BYTES >> 20, MAX_ENTRIES);
    return transcript;
}

/* The header that tells one game from the next, in any spelling: a player or the result. */
static HeaderKey own_key(const RecordLine *line) {
    if (line->sense == SENSE_FIRST || line->sense == SENSE_PLAYERS) {
        return HEADER_FIRST;
    }
    const HeaderKey key = line->sense == SENSE_SECOND ? HEADER_SECOND : line->key;
    return header_is_inherited(key) ? HEADER_UNKNOWN : key;
}

static void note_given(TextSplitter *games, int index) {
    const RecordLine *line = line_at(games->lines, index);
    char *values[HEADER_COUNT] = {NULL};
    if (line->club && !line->is_inherited && *record_line_moves(line)) {
        line->club->read(line, values, NULL);
    }
    for (HeaderKey key = 0; key < HEADER_COUNT; key++) {
        if (values[key] || (key == own_key(line) && line->value)) {
            games->given[key] = index + 1;
        }
        g_free(values[key]);
    }
}

/* Ends the game in hand before its line `end`; the lines after that begin the next. */
static void cut(TextSplitter *games, int end, bool inherit, GQueue *transcripts) {
    GPtrArray *next = g_ptr_array_new_with_free_func(record_line_free);
    if (inherit) {
        game_lines_copy_inherited(games->lines, end, next);
    }
    for (int i = end; i < (int)games->lines->len; i++) {
        g_ptr_array_add(next, g_steal_pointer(&games->lines->pdata[i]));
    }
    g_ptr_array_set_size(games->lines, end);
    g_queue_push_tail(transcripts, transcribe(games));
    g_ptr_array_unref(games->lines);
    games->lines = next;
    games->bytes = 0;
    games->oversize_line = 0;
    games->has_start = inherit && games->has_start;
    games->has_club = games->has_moves = false;
    games->next_headers = -1;
    memset(games->given, 0, sizeof games->given);
    for (int i = 0; i < (int)next->len; i++) {
        note_given(games, i);
    }
}

/* The same key again. "Red: Ada" under "First: Ada" only says the same in other words. */
static bool repeats(const TextSplitter *games, const RecordLine *line) {
    const HeaderKey key = own_key(line);
    if (key == HEADER_UNKNOWN || !line->value || games->given[key] == 0) {
        return false;
    }
    const RecordLine *earlier = line_at(games->lines, games->given[key] - 1);
    const bool is_echo = games->given[key] == (int)games->lines->len && !line->follows_gap &&
                         g_strcmp0(earlier->value, line->value) == 0;
    if (key == HEADER_RESULT) {
        return games->next_headers >= games->given[key] &&
               MAX(games->given[HEADER_FIRST], games->given[HEADER_SECOND]) > games->given[key];
    }
    return !is_echo && (earlier->club ? line->kind == LINE_HEADER
                                      : g_ascii_strcasecmp(earlier->name, line->name) == 0);
}

static GameKind game_of_club(const ClubForm *club) {
    GameKind kind = 0;
    while (game_rules(kind)->text->club != club) {
        kind++;
    }
    return kind;
}

static bool starts_fresh_game(const TextSplitter *games, const RecordLine *line) {
    if (line->kind == LINE_CLUB) {
        return games->has_moves || games->has_club ||
               (games->has_start && games->context.has_game &&
                game_of_club(line->club) != games->context.game);
    }
    return line->key == HEADER_GAME && (games->has_start || games->has_moves);
}

static bool has_players(const TextSplitter *games) {
    return games->given[HEADER_FIRST] > 0 || games->given[HEADER_SECOND] > 0;
}

static void before_header(TextSplitter *games, const RecordLine *line, GQueue *transcripts) {
    if (line->key != HEADER_RESULT) {
        game_lines_mark_titles(games->lines, !games->has_start && !games->has_moves);
    }
    if (starts_fresh_game(games, line)) {
        cut(games, game_lines_end(games->lines, games->next_headers), false, transcripts);
        games->table.kind = games->table.kind == TABLE_RESULTS ? TABLE_RESULTS : TABLE_NONE;
    }
    while (games->oversize_line == 0 && repeats(games, line)) {
        cut(games, games->next_headers >= 0 ? games->next_headers : (int)games->lines->len, true,
            transcripts);
    }
    const bool is_past_game = games->has_moves || (has_players(games) && line->follows_gap &&
                                                   own_key(line) == HEADER_UNKNOWN);
    if (line->kind == LINE_CLUB) {
        games->has_start = games->has_club = games->context.has_game = true;
        games->context.game = game_of_club(line->club);
        games->has_moves = *record_line_moves(line) != '\0';
        games->next_headers = -1;
    } else if (line->key == HEADER_GAME) {
        games->has_start = true;
        games->context.has_game =
            line->value && game_kind_parse(line->value, &games->context.game, NULL);
    } else if (is_past_game && games->next_headers < 0 && line->key != HEADER_RESULT) {
        games->next_headers = (int)games->lines->len;
    } else if (!games->has_moves && line->key == HEADER_RESULT &&
               games->given[HEADER_RESULT] == 0) {
        games->next_headers = -1;
    }
    games->context.in_cells = line->in_cells;
}

static void take_line(TextSplitter *games, RecordLine *line, GQueue *transcripts) {
    line->follows_gap = games->after_gap;
    games->after_gap = line->kind == LINE_BLANK || line->key == HEADER_RESULT;
    const bool has_game_in_hand = games->has_moves || has_players(games);
    if (line->starts_game && !has_game_in_hand) {
        game_lines_mark_titles(games->lines, true);
    } else if (line->starts_game && line->key != HEADER_GAME) {
        game_lines_mark_titles(games->lines, false);
        cut(games, (int)games->lines->len, true, transcripts);
    }
    /* A note that names a player is a header where it can be, but may be a remark among moves. */
    const bool names_player =
        line->kind == LINE_NOTE && repeats(games, line) &&
        (line->follows_gap || !games->has_moves || !text_note_may_be_move(line));
    if (line->kind == LINE_HEADER || line->kind == LINE_CLUB || names_player) {
        before_header(games, line, transcripts);
    } else if (line->kind == LINE_MOVES || (line->kind == LINE_OTHER && games->has_start)) {
        if (games->has_moves && games->next_headers >= 0 && games->oversize_line == 0) {
            cut(games, games->next_headers, true, transcripts);
        }
        games->has_moves = true;
        games->next_headers = -1;
    } else if (line->kind == LINE_NAMES) {
        games->has_moves = *record_line_moves(line) != '\0';
    }
    if (line->kind != LINE_BLANK) {
        games->context.after_bare_club = line->kind == LINE_CLUB && !strchr(line->bare, '(');
    }
    games->bytes += strlen(line->text) + 1;
    if (games->oversize_line == 0 &&
        (games->bytes > MAX_GAME_BYTES || games->lines->len >= MAX_ENTRIES)) {
        games->oversize_line = line->number;
    }
    if (line->kind == LINE_BLANK || games->oversize_line != 0) {
        record_line_free(line);
    } else {
        g_ptr_array_add(games->lines, line);
        note_given(games, (int)games->lines->len - 1);
    }
}

/* The rest of a game that is past its limit is hurried over. */
static bool may_start_a_game(const char *text) {
    text += strspn(text, " \t\",;");
    const char *after_number = text + strspn(text, G_CSET_DIGITS " ");
    return g_ascii_strncasecmp(text, "game", 4) == 0 ||
           (after_number > text &&
            (*after_number == '+' || *after_number == '-' || (*after_number & 0x80)));
}

static void feed(void *splitter, const Line *line, GQueue *transcripts) {
    TextSplitter *games = splitter;
    if (!line) {
        cut(games, (int)games->lines->len, false, transcripts);
        return;
    }
    if (games->pieces->len <= MAX_GAME_BYTES) {
        g_string_append(games->pieces, line->text);
    }
    if (!line->continues) {
        if (games->oversize_line == 0 || may_start_a_game(games->pieces->str)) {
            g_autoptr(GPtrArray) row = g_ptr_array_new();
            text_row_read(games->pieces->str, line->number, games->context, &games->table, row);
            for (guint i = 0; i < row->len; i++) {
                take_line(games, row->pdata[i], transcripts);
            }
        }
        g_string_truncate(games->pieces, 0);
    }
}

const Splitter NOTATION_SPLITTER = {start, feed, finish};
