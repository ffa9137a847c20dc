#include "print/sheets/report.h"

#include "base/words.h"
#include "print/figure/ink.h"

enum { SHORT_NAME_CHARACTERS = 22, TITLE_CHARACTERS = 44 };

char *report_short_name(const char *name) {
    if (g_utf8_strlen(name, -1) <= SHORT_NAME_CHARACTERS) {
        return g_strdup(name);
    }
    g_autofree char *start = g_utf8_substring(name, 0, SHORT_NAME_CHARACTERS - 2);
    return g_strconcat(g_strchomp(start), "…", NULL);
}

unsigned report_ink(Player player) {
    return player == PLAYER_FIRST    ? PROSE_FIRST_PLAYER
           : player == PLAYER_SECOND ? PROSE_SECOND_PLAYER
                                     : PROSE_PLAIN;
}

static bool was_guessed(const Record *record) {
    for (guint i = 0; record->warnings && i < record->warnings->len; i++) {
        if (g_array_index(record->warnings, Problem, i).code == PROBLEM_GUESSED_READING) {
            return true;
        }
    }
    return false;
}

static Prose *occasion(const Record *record) {
    g_autofree char *rules = rules_describe(&record->game->rules);
    Prose *words = prose_printf("%s, %s", game_kind_title(record->game->rules.kind), rules);
    g_autofree char *event = record_event_text(record);
    const char *parts[] = {event, record->headers.date,
                           was_guessed(record) ? "one of several possible readings" : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i]) {
            prose_add(words, " · ", PROSE_PLAIN);
            prose_add(words, parts[i], PROSE_PLAIN);
        }
    }
    return words;
}

static void add_heading(const Report *report) {
    const char *first = record_player_name(report->record, PLAYER_FIRST);
    const char *second = record_player_name(report->record, PLAYER_SECOND);
    double length = (double)(g_utf8_strlen(first, -1) + g_utf8_strlen(second, -1));
    Prose *title = prose_marked(first, PROSE_FIRST_PLAYER);
    prose_add(title, " v ", PROSE_PLAIN);
    prose_add(title, second, PROSE_SECOND_PLAYER);
    flow_begin_scaled(report->flow, CLAMP(TITLE_CHARACTERS / length, 0.5, 1));
    flow_heading(report->flow, 1, title, "game");
    flow_end(report->flow);
    flow_paragraph(report->flow, occasion(report->record), PARAGRAPH_LEAD);
}

/* Between capitals one space is too narrow to tell A B from AB at a glance. */
static GStrv spaced_moves(const Record *record) {
    GStrv moves = record_move_texts(record);
    for (int i = 0; moves[i]; i++) {
        g_auto(GStrv) words = g_strsplit(moves[i], " ", -1);
        g_free(moves[i]);
        moves[i] = g_strjoinv("  ", words);
    }
    return moves;
}

static Counts counts_of(const Game *game) {
    const PlanarMap *map = game->map;
    return (Counts){.vertices = map->vertex_count,
                    .edges = map->edge_count,
                    .faces = map->face_count,
                    .pieces = map->piece_count,
                    .regions = game_region_count(game),
                    .lives = game_lives(game),
                    .scores = {0, game_score(game, PLAYER_FIRST), game_score(game, PLAYER_SECOND)}};
}

static Counts *count_history(const Game *game, const PlayedSheets *look) {
    Counts *counts = g_new(Counts, (gsize)game->move_count + 1);
    g_autoptr(Game) board = game_copy(game);
    counts[game->move_count] = counts_of(board);
    for (int index = game->move_count - 1; index >= 0; index--) {
        game_undo(board);
        counts[index] = counts_of(board);
        if (look->region_owner) {
            counts[index + 1].loser = look->region_owner(board, game->moves[index].region);
        }
    }
    return counts;
}

Report report_begin(const Record *record, const Drawing *drawing, Paper paper, const char *kind) {
    const PlayedSheets *look = game_look(record->game->rules.kind)->played;
    Report report = {.look = look,
                     .record = record,
                     .game = record->game,
                     .drawing = drawing,
                     .mono = paper.mono,
                     .moves = spaced_moves(record),
                     .counts = count_history(record->game, look)};
    report.names[NOBODY] = g_strdup("");
    for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++) {
        report.names[player] = report_short_name(record_player_name(record, player));
    }
    g_autofree char *title =
        g_strdup_printf("%s %s: %s v %s", game_kind_title(record->game->rules.kind), kind,
                        report.names[PLAYER_FIRST], report.names[PLAYER_SECOND]);
    PageSetup setup = page_setup(paper, DESIGN_SHEET, title);
    setup.glazed = true;
    report.flow = flow_new(&setup);
    add_heading(&report);
    return report;
}

void report_clear(Report *report) {
    flow_free(report->flow);
    g_strfreev(report->moves);
    g_free(report->counts);
    for (size_t i = 0; i < G_N_ELEMENTS(report->names); i++) {
        g_free(report->names[i]);
    }
}

PositionStyle report_style(const Report *report, double size_mm) {
    PositionStyle style = position_style_for(report->record, size_mm);
    style.mono = report->mono;
    style.lives = true;
    return style;
}

/* One line that shows each player's marks, and the pips if there are any. */
static void add_key(const Report *report, Flow *flow) {
    const double sample = 9;
    const double gap = 6;
    TextStyle style = text_style(FONT_HEADING, 0.85 * flow_body_style(flow).size_pt);
    const char *words[] = {report->names[PLAYER_FIRST], report->names[PLAYER_SECOND],
                           report->look->pip};
    int count = report->look->pip ? 3 : 2;
    double width = -gap;
    for (int i = 0; i < count; i++) {
        width += (i < 2 ? sample : 1.4) + 1.5 + text_width_mm(words[i], style) + gap;
    }
    g_autoptr(Scene) key = scene_new(width + 0.5, 4.4);
    double x = 0.25;
    for (int i = 0; i < count; i++) {
        if (i < 2) {
            (report->look->draw_sample ? report->look->draw_sample : ink_sample)(
                key, (Vec){x + sample / 2, 2.2}, sample, player_of_turn(i), report->mono);
        } else {
            scene_fill_circle(key, (Vec){x + 0.7, 2.2}, 0.6, ink_accent(report->mono));
        }
        x += (i < 2 ? sample : 1.4) + 1.5;
        text_draw(key, words[i], style, (Vec){x, 2.2 + 0.11 * style.size_pt}, ALIGN_LEFT);
        x += text_width_mm(words[i], style) + gap;
    }
    flow_picture(flow, key, (PictureOptions){.description = "Key to the players’ marks"});
}

static void add_unowned_key(const Report *report, Flow *flow, bool is_numbered) {
    flow_paragraph(flow,
                   prose_printf("%s Each pip is %s.%s",
                                report->record->starts_unknown
                                    ? "The sheet does not say which spots began the game."
                                    : "Starting spots are filled.",
                                report->look->pip,
                                is_numbered ? " The numbers are only names." : ""),
                   PARAGRAPH_SMALL);
}

void report_add_board(const Report *report, Flow *flow, PositionStyle style) {
    g_auto(PositionReport) outcome = {0};
    g_autoptr(Scene) figure =
        position_figure_reported(report->game, report->drawing, &style, &outcome);
    Prose *caption = outcome.left_out == 0 ? NULL : prose_of(REPORT_CROWDED_NOTE);
    flow_picture(flow, figure, (PictureOptions){.caption = caption, .description = "The board"});
    if (record_has_owners(report->record)) {
        add_key(report, flow);
    } else {
        add_unowned_key(report, flow, style.names);
    }
}

void report_add_fault(const Report *report, Flow *flow) {
    const Problem *error = &report->record->error;
    if (error->code == PROBLEM_NONE) {
        return;
    }
    const char *written = report->record->refusal.text;
    Prose *title = error->code == PROBLEM_WRONG_RESULT ? prose_of("The recorded result is wrong")
                   : error->move > 0 ? prose_printf("Move %d was refused", error->move)
                                     : prose_of("The record breaks off here");
    if (written) {
        prose_add(title, ": ", PROSE_PLAIN);
        prose_add(title, written, PROSE_PLAIN);
    }
    flow_begin_callout(flow, CALLOUT_NOTE, title);
    flow_paragraph(flow,
                   prose_printf("%c%s%s [%s]", g_ascii_toupper(error->message[0]),
                                error->message + 1,
                                g_str_has_suffix(error->message, "?") ? "" : ".",
                                problem_code_name(error->code)),
                   PARAGRAPH_BODY);
    flow_end(flow);
}

char *report_state_text(const Report *report, int move_count) {
    const Counts *counts = &report->counts[move_count];
    if (game_kind_is_scored(report->game->rules.kind)) {
        return g_strdup_printf("%d–%d", counts->scores[PLAYER_FIRST],
                               counts->scores[PLAYER_SECOND]);
    }
    return g_strdup_printf("%d %s left", counts->lives,
                           words_plural(counts->lives, report->look->unit, report->look->units));
}
