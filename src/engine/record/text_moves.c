#include "engine/record/reading.h"

#include "base/pattern.h"
#include "base/words.h"
#include "engine/record/entries.h"

#include <string.h>

typedef struct {
    Transcript *transcript;
    const TextForm *form;
    const char *cursor; /* in the line's bare text */
    Place place;        /* of `counted` */
    const char *counted;
    int first_column;
    int last_row; /* the latest turn's number */
    bool has_moves;
} MoveScan;

/* Counts on from the last time, since a club record's one line may be very long. */
static Place here(MoveScan *scan) {
    scan->place.column += (int)g_utf8_pointer_to_offset(scan->counted, scan->cursor);
    scan->counted = scan->cursor;
    return scan->place;
}

static bool refuse(MoveScan *scan, const char *message) {
    return transcript_refuse(scan->transcript, here(scan), PROBLEM_SYNTAX, "%s", message);
}

static bool read_owner(MoveScan *scan, Entry *entry) {
    Transcript *transcript = scan->transcript;
    entry->player = text_read_owner(&scan->cursor);
    if (!scan->has_moves) {
        transcript->is_sheet = entry->player != NOBODY;
    }
    if (transcript->is_sheet != (entry->player != NOBODY)) {
        scan->cursor = scan->counted;
        return refuse(scan, "either every node has its owner, P1 or P2, or none does");
    }
    return true;
}

static Player read_winner(const char **cursor) {
    const size_t length = strspn(*cursor, "Ii");
    if (length < 1 || length > 2 || g_ascii_isalnum((*cursor)[length])) {
        return NOBODY;
    }
    *cursor += length;
    return length == 1 ? PLAYER_FIRST : PLAYER_SECOND;
}

static bool read_move(MoveScan *scan, Entry *entry) {
    Transcript *transcript = scan->transcript;
    entry->player =
        game_kind_is_scored(transcript->rules.kind) ? NOBODY : read_winner(&scan->cursor);
    if (entry->player != NOBODY) {
        entry->kind = ENTRY_CLAIM;
        return true;
    }
    if (scan->form->append_sheet && !read_owner(scan, entry)) {
        return false;
    }
    entry->move = scan->form->read_move(&scan->cursor, &transcript->rules, &transcript->error);
    return entry->move || transcript_fail(transcript, here(scan));
}

/* A number with nothing after it is an unused row of a scoresheet, if it is the next one. */
static bool read_empty_row(MoveScan *scan, const Entry *row) {
    if (row->place.column != scan->first_column) {
        return refuse(scan, "the line ends part of the way through a move");
    }
    scan->cursor += strlen(scan->cursor);
    return row->turn == ++scan->last_row ||
           transcript_refuse(scan->transcript, row->place, PROBLEM_SYNTAX,
                             "this line has a number and no move");
}

static bool check_no_club_header(MoveScan *scan) {
    const char *sign = scan->cursor + strspn(scan->cursor, G_CSET_DIGITS);
    const bool is_mid_line = here(scan).column != scan->first_column;
    return !is_mid_line || sign == scan->cursor || (*sign != '+' && *sign != '-') ||
           refuse(scan, "a new game starts on a line of its own");
}

static bool read_entry(MoveScan *scan) {
    Entry entry = {.kind = ENTRY_MOVE, .place = here(scan), .undo_count = 1, .free_move = g_free};
    if (!check_no_club_header(scan)) {
        return false;
    }
    entry.is_numbered = text_read_turn_number(&scan->cursor, &entry.turn);
    if (entry.is_numbered && !scan->cursor[strspn(scan->cursor, "[]/ ")]) {
        return read_empty_row(scan, &entry);
    }
    entry.place = here(scan);
    if (!text_read_keyword(&scan->cursor, &entry.kind) && !read_move(scan, &entry)) {
        return false;
    }
    if (entry.kind == ENTRY_RESIGN) {
        words_skip_spaces(&scan->cursor);
        entry.player = text_read_owner(&scan->cursor);
    }
    scan->cursor += strspn(scan->cursor, " .");
    if (scan->form->one_to_a_line && *scan->cursor) {
        entry_clear(&entry);
        return refuse(scan, "undo, resign and end each stand alone on a line");
    }
    scan->has_moves = scan->has_moves || entry.kind == ENTRY_MOVE;
    scan->last_row = entry.is_numbered ? entry.turn : scan->last_row + (entry.kind == ENTRY_MOVE);
    return transcript_add(scan->transcript, entry);
}

/* Says better what is wrong, when the fault is one that people often make. */
static void hint(MoveScan *scan, const char *rest) {
    Problem *error = &scan->transcript->error;
    const char *advice = NULL;
    if (pattern_matches("^(\\d+ ?- ?\\d+|1/2 ?- ?1/2) *$", rest)) {
        advice = "this looks like a result; give it a line of its own that starts with Result:";
    } else if (scan->form->club && pattern_matches("^(\\d+[.)]? +)?\\d+ ?- ?\\d+ ?- ?\\d", rest)) {
        advice = "the new spot goes in round brackets, with no dashes: write 1-4-2 as 1(4)2";
    }
    if (advice && error->code == PROBLEM_SYNTAX) {
        g_free(error->message);
        error->message = g_strdup(advice);
    }
}

static bool read_line(MoveScan *scan, const RecordLine *typed) {
    g_autofree char *move = text_row_as_move(typed, scan->form);
    g_autoptr(RecordLine) made =
        move ? record_line_new(move, typed->number, (LineContext){0}) : NULL;
    const RecordLine *line = made && !made->club ? made : typed;
    scan->place = record_line_place(scan->transcript, line, 1);
    scan->counted = line->bare;
    scan->cursor = record_line_moves(line);
    scan->first_column = (int)strspn(line->bare, " ") + 1;
    if (scan->form->one_to_a_line && text_row_has_two_runs(typed)) {
        transcript_warn(scan->transcript, record_line_start(scan->transcript, typed),
                        PROBLEM_GUESSED_READING,
                        "this row looks like two moves, but is read as one; write one move a line, "
                        "or head the columns Turn, First and Second");
    }
    for (words_skip_spaces(&scan->cursor); *scan->cursor; words_skip_spaces(&scan->cursor)) {
        const char *start = scan->cursor;
        if (!read_entry(scan)) {
            hint(scan, start);
            return false;
        }
    }
    return true;
}

static bool count_starting_spots(Transcript *transcript, const TextForm *form) {
    const HouseRule *rule = game_rules(transcript->rules.kind)->settings->count;
    for (guint i = 0; i < transcript->entries->len; i++) {
        const Entry *entry = &g_array_index(transcript->entries, Entry, i);
        if (entry->move) {
            const int spots = MAX(form->starting_spots(entry->move), rule->least);
            if (!house_rule_check(rule, spots, &transcript->error)) {
                return transcript_fail(transcript, entry->place);
            }
            transcript->rules.spots = spots;
            break;
        }
    }
    return true;
}

void text_moves_read(const GPtrArray *lines, Transcript *transcript) {
    MoveScan scan = {.transcript = transcript, .form = game_rules(transcript->rules.kind)->text};
    bool reading = true;
    for (guint i = 0; reading && i < lines->len; i++) {
        const RecordLine *line = lines->pdata[i];
        if (line->kind == LINE_NOTE) {
            reading = text_note_check(line, scan.has_moves, transcript);
        } else if (!line->is_inherited && line->kind != LINE_TOP_TITLE &&
                   line->kind != LINE_HEADER && line->kind != LINE_TITLE) {
            reading = read_line(&scan, line);
        }
    }
    transcript->rules_known = transcript->count_given || !scan.form->starting_spots ||
                              count_starting_spots(transcript, scan.form);
}

bool entry_from_text(const char *text, const RuleSet *rules, Entry *entry, Problem *problem) {
    g_autoptr(Transcript) transcript = transcript_new(NULL);
    transcript->rules = *rules;
    g_autofree char *valid = g_strdelimit(g_utf8_make_valid(text, -1), "\r\n", ' ');
    g_autoptr(RecordLine) line = record_line_new(valid, 1, (LineContext){0});
    line->moves_offset = 0; /* a club header is no move */
    read_line(&(MoveScan){.transcript = transcript, .form = game_rules(rules->kind)->text}, line);
    return transcript_take_entry(transcript, entry, problem);
}
