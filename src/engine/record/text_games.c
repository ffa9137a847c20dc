/* Groups the lines of a notation file into games. */
#include "engine/record/reading.h"

#include <string.h>

enum { MOST_TITLE_LINES = 4 };

typedef struct {
    const char *file;
    const RuleChoice *defaults;
    GString *pieces;  /* of a line that is still arriving */
    GPtrArray *lines; /* of RecordLine: the game in hand */
    size_t bytes;
    int oversize_line; /* where it passed a limit, or 0 */
    bool has_start;    /* a Game line or a club header, its own or inherited */
    bool has_club, has_moves;
    int next_headers; /* the first of some headers that came after the moves, or -1 */
    bool after_gap;   /* a blank line, or a result */
    LineContext context;
} TextSplitter;

static void *start(const char *file, const RuleChoice *defaults) {
    TextSplitter *games = g_new(TextSplitter, 1);
    *games = (TextSplitter){.file = file,
                            .defaults = defaults,
                            .pieces = g_string_new(NULL),
                            .lines = g_ptr_array_new_with_free_func(record_line_free),
                            .next_headers = -1};
    return games;
}

static void finish(void *splitter) {
    TextSplitter *games = splitter;
    g_string_free(games->pieces, TRUE);
    g_ptr_array_unref(games->lines);
    g_free(games);
}

static RecordLine *line_at(const TextSplitter *games, int index) {
    return games->lines->pdata[index];
}

static Transcript *transcribe(const TextSplitter *games) {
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

/* Only the latest of each, so that a long run of games carries no more than the first did. */
static void copy_inherited(const TextSplitter *games, int end, GPtrArray *next) {
    const RecordLine *latest[HEADER_COUNT + 1] = {NULL};
    for (int i = 0; i < end; i++) {
        const RecordLine *line = line_at(games, i);
        if (line->kind == LINE_CLUB || (header_is_inherited(line->key) && line->value)) {
            latest[line->key] = line;
        }
    }
    for (int key = HEADER_COUNT; key >= 0; key--) {
        if (latest[key]) {
            RecordLine *copy = record_line_copy(latest[key]);
            copy->is_inherited = true;
            g_ptr_array_add(next, copy);
        }
    }
}

/* Ends the game in hand before its line `end`; the lines after that begin the next. */
static void cut(TextSplitter *games, int end, bool inherit, GQueue *transcripts) {
    GPtrArray *next = g_ptr_array_new_with_free_func(record_line_free);
    if (inherit) {
        copy_inherited(games, end, next);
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
}

/* Such as "Game 2" or "Round 3", which no smudged move looks like. */
static bool is_numbered_title(const RecordLine *line) {
    return g_regex_match_simple("^ *\\pL{4,} \\d+ *$", line->bare, 0, 0);
}

/* A header has come, so what stands just above it may have been a title. Among the moves a title
 * must be set apart, or a smudged last move would be passed over. */
static void mark_titles(TextSplitter *games) {
    int first = (int)games->lines->len;
    const bool at_top = !games->has_start && !games->has_moves;
    while (first > 0 && (line_at(games, first - 1)->kind == LINE_PROSE ||
                         (at_top && line_at(games, first - 1)->kind == LINE_OTHER))) {
        first--;
    }
    /* A title with a colon is kept as a note, and cannot be a move of a game not yet named. */
    for (int i = 0; at_top && i < first && i < MOST_TITLE_LINES; i++) {
        line_at(games, i)->is_shielded = true;
    }
    bool is_apart = at_top;
    for (int i = first; i < (int)games->lines->len; i++) {
        is_apart =
            is_apart || line_at(games, i)->follows_gap || is_numbered_title(line_at(games, i));
        if (is_apart) {
            line_at(games, i)->kind = at_top ? LINE_BLANK : LINE_TITLE;
        }
    }
}

static bool repeats_a_header(const TextSplitter *games, int index) {
    const RecordLine *line = line_at(games, index);
    for (int i = 0; line->kind == LINE_HEADER && i < games->next_headers; i++) {
        if (line_at(games, i)->key == line->key && !line_at(games, i)->is_inherited) {
            return true;
        }
    }
    return false;
}

/* Headers that come after the moves stay with that game, unless it has one of them already. */
static int end_before_fresh_game(const TextSplitter *games) {
    enum { MOST_LOOKED_AT = 4 * HEADER_COUNT };
    const int count = (int)games->lines->len;
    for (int i = games->next_headers;
         i >= 0 && i < MIN(count, games->next_headers + MOST_LOOKED_AT); i++) {
        if (repeats_a_header(games, i)) {
            return i;
        }
    }
    return count;
}

static bool starts_fresh_game(const TextSplitter *games, const RecordLine *line) {
    if (line->kind == LINE_CLUB) {
        return games->has_moves || games->has_club ||
               (games->has_start && games->context.in_clubless_game);
    }
    return line->key == HEADER_GAME && (games->has_start || games->has_moves);
}

static void before_header(TextSplitter *games, const RecordLine *line, GQueue *transcripts) {
    if (line->key != HEADER_RESULT) {
        mark_titles(games);
    }
    if (starts_fresh_game(games, line)) {
        cut(games, end_before_fresh_game(games), false, transcripts);
    }
    if (line->kind == LINE_CLUB || line->key == HEADER_GAME) {
        games->has_start = true;
        GameKind kind = 0;
        games->context.in_clubless_game = line->value &&
                                          game_kind_parse(line->value, &kind, NULL) &&
                                          !game_rules(kind)->text->club;
    }
    if (line->kind == LINE_CLUB) {
        games->has_club = true;
        games->has_moves = *record_line_moves(line) != '\0';
    } else if (games->has_moves && games->next_headers < 0 && line->key != HEADER_RESULT) {
        games->next_headers = (int)games->lines->len;
    }
    games->context.in_cells = line->in_cells;
}

static void take_line(TextSplitter *games, RecordLine *line, GQueue *transcripts) {
    line->follows_gap = games->after_gap;
    games->after_gap = line->kind == LINE_BLANK || line->key == HEADER_RESULT;
    if (line->kind == LINE_HEADER || line->kind == LINE_CLUB) {
        before_header(games, line, transcripts);
    } else if (line->kind == LINE_MOVES || (line->kind == LINE_OTHER && games->has_start)) {
        if (games->next_headers >= 0 && games->oversize_line == 0) {
            cut(games, games->next_headers, true, transcripts);
        }
        games->has_moves = true;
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
            take_line(games, record_line_new(games->pieces->str, line->number, games->context),
                      transcripts);
        }
        g_string_truncate(games->pieces, 0);
    }
}

const Splitter NOTATION_SPLITTER = {start, feed, finish};
