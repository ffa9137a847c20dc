#include "press/typeset/table.h"
#include "print/club/club_pages.h"

enum { MOST_CELLS = 4000, NAME_MM = 32, OPPONENT_CELL_MM = 9, ROUND_CELL_MM = 17 };

/* A player's games against one opponent, or their one game in a round. */
typedef struct {
    const Fixture *last;
    int side, opponent_row;
    int games, half_points;
    bool has_reported;
} CrossCell;

typedef struct {
    const GArray *standings;
    bool is_by_round;
    int columns;
    CrossCell *cells; /* row by row */
} Crosstable;

static void fill_cells(const Crosstable *cross, const Club *club, const int *rounds) {
    g_autofree int *row_of = g_new0(int, club->members->len);
    for (guint row = 0; row < cross->standings->len; row++) {
        row_of[standing_at(cross->standings, row)->member] = (int)row;
    }
    for (guint i = 0; i < club->fixtures->len; i++) {
        const Fixture *fixture = club_fixture(club, i);
        const int *two = fixture->meeting.players;
        for (int side = 0; fixture_has_ended(fixture) && side < 2 - fixture_is_bye(fixture);
             side++) {
            const int opponent_row = row_of[two[fixture_is_bye(fixture) ? 0 : !side]];
            const int column = cross->is_by_round ? rounds[i] - 1 : opponent_row;
            CrossCell *cell = &cross->cells[row_of[two[side]] * cross->columns + column];
            *cell = (CrossCell){fixture,
                                side,
                                opponent_row,
                                cell->games + 1,
                                cell->half_points + fixture->meeting.half_points[side],
                                cell->has_reported || fixture->state == FIXTURE_REPORTED};
        }
    }
}

static Prose *cell_prose(const Crosstable *cross, const CrossCell *cell, bool is_own) {
    if (cell->games == 0) {
        return prose_of(is_own ? "×" : "");
    }
    if (fixture_is_bye(cell->last)) {
        return cell->games == 1 ? prose_marked("bye", PROSE_ITALIC)
                                : prose_printf("%d byes", cell->games);
    }
    const bool is_forfeit = cell->games == 1 && cell->last->report.kind != REPORT_PLAYED;
    const unsigned ink = cell->games > 1   ? PROSE_PLAIN
                         : cell->side == 0 ? PROSE_FIRST_PLAYER
                                           : PROSE_SECOND_PLAYER | PROSE_ITALIC;
    g_autofree char *points = points_text(cell->half_points);
    Prose *words = prose_marked(points, ink | PROSE_BOLD);
    g_autofree char *more =
        cross->is_by_round
            ? g_strdup_printf(NO_BREAK_SPACE "v" NO_BREAK_SPACE "%d", cell->opponent_row + 1)
        : cell->games > 1 ? g_strdup_printf("/%d", cell->games)
                          : g_strdup("");
    prose_add(words, is_forfeit ? "f" : cell->has_reported ? "*" : "", PROSE_PLAIN);
    prose_add(words, more, PROSE_PLAIN);
    return words;
}

static void add_columns(Flow *flow, const Crosstable *cross, int first, int count) {
    const int cell_mm = cross->is_by_round ? ROUND_CELL_MM : OPPONENT_CELL_MM;
    const double name_mm = MAX(flow_width_mm(flow) - (count + 2) * cell_mm, NAME_MM);
    Table *table =
        table_new(count + 2, (TableOptions){.grid = true,
                                            .full_width = count > 1,
                                            .row_height_mm = cross->is_by_round ? 0 : 6.5});
    table_add_text(table, "No.");
    table_add_text(table, "Player");
    table_align(table, 0, ALIGN_RIGHT);
    for (int i = 0; i < count; i++) {
        table_add(table, prose_printf(cross->is_by_round ? "Round %d" : "%d", first + i + 1));
        table_align(table, i + 2, ALIGN_CENTRE);
    }
    for (int row = 0; row < (int)cross->standings->len; row++) {
        g_autofree char *name = name_within(standing_at(cross->standings, (guint)row)->name,
                                            flow_body_style(flow), name_mm);
        table_add_number(table, row + 1);
        table_add_text(table, name);
        for (int column = first; column < first + count; column++) {
            table_add(table, cell_prose(cross, &cross->cells[row * cross->columns + column],
                                        !cross->is_by_round && row == column));
        }
    }
    flow_table(flow, table);
}

static void add_key(Flow *flow, const Crosstable *cross) {
    bool has_reported = false;
    bool has_forfeit = false;
    bool has_rematch = false;
    for (int i = 0; i < (int)cross->standings->len * cross->columns; i++) {
        const CrossCell *cell = &cross->cells[i];
        const bool is_game = cell->games > 0 && !fixture_is_bye(cell->last);
        has_reported |= is_game && cell->has_reported;
        has_forfeit |= is_game && cell->last->report.kind != REPORT_PLAYED;
        has_rematch |= is_game && cell->games > 1;
    }
    Prose *words =
        prose_of(cross->is_by_round ? "Each player’s points, and the number of their opponent: "
                                    : "Read across, for a player’s points against each other: ");
    prose_add(words, "upright", PROSE_FIRST_PLAYER | PROSE_BOLD);
    prose_add(words, " when they went first, and ", PROSE_PLAIN);
    prose_add(words, "italic", PROSE_SECOND_PLAYER | PROSE_ITALIC | PROSE_BOLD);
    prose_add(words, " when second.", PROSE_PLAIN);
    prose_add(words, has_rematch ? " 1/2 is one point from two games." : "", PROSE_PLAIN);
    prose_add(words, has_reported ? " A * marks a result that was reported, not checked." : "",
              PROSE_PLAIN);
    prose_add(words, has_forfeit ? " An f marks a forfeit." : "", PROSE_PLAIN);
    flow_paragraph(flow, words, PARAGRAPH_SMALL);
    flow_keep_with_next(flow);
}

void flow_crosstable(Flow *flow, const Club *club, const GArray *standings) {
    const int rows = (int)standings->len;
    const int room_mm = (int)flow_width_mm(flow) - NAME_MM - OPPONENT_CELL_MM;
    int last_round = 0;
    g_autofree int *rounds = club_rounds(club, &last_round);
    const bool is_by_round = rows * OPPONENT_CELL_MM > room_mm;
    Crosstable cross = {standings, is_by_round, is_by_round ? last_round : rows, NULL};
    if (rows < 2) {
        return;
    }
    flow_heading(flow, 2, prose_of(is_by_round ? "Round by round" : "Crosstable"), NULL);
    if ((gint64)rows * cross.columns > MOST_CELLS) {
        flow_paragraph(flow,
                       prose_printf("A table of %d players by %d rounds is too large to print.",
                                    rows, last_round),
                       PARAGRAPH_BODY);
        return;
    }
    g_autofree CrossCell *cells = g_new0(CrossCell, (gsize)rows * (gsize)cross.columns);
    cross.cells = cells;
    fill_cells(&cross, club, rounds);
    add_key(flow, &cross);
    const int most = is_by_round ? MAX(room_mm / ROUND_CELL_MM, 1) : rows;
    const int tables = (cross.columns + most - 1) / most;
    for (int i = 0; i < tables; i++) {
        const int first = cross.columns * i / tables;
        add_columns(flow, &cross, first, cross.columns * (i + 1) / tables - first);
    }
}
