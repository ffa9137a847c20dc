/* The annotated game. Every remark is worked out from the positions before and after the move. */
#include "print/rulebook/edition.h"

enum {
    MOST_ACROSS = 3,
    /* Of a longer game, only the opening and the ending are pictured. */
    MOST_PICTURED = 24,
    ENDING_PICTURED = 6,
};

#define REMARK_SCALE 0.84
#define LEAST_COMFORT 0.62
#define ENDING_DROP 0.25

void say(Prose *remark, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    prose_add(remark, text, PROSE_PLAIN);
}

/* A crowded game gets fewer, larger pictures. */
static int pictures_across(const Flow *flow, const ExampleGame *example) {
    const double comfortable_mm = position_comfortable_mm(example->record->game, example->drawing);
    return flow_cell_width_mm(flow, MOST_ACROSS) >= LEAST_COMFORT * comfortable_mm
               ? MOST_ACROSS
               : MOST_ACROSS - 1;
}

static PositionStyle turn_style(const Flow *flow, int across, int index) {
    PositionStyle style = position_style(flow_cell_width_mm(flow, across));
    style.mono = flow_paper(flow).mono;
    style.emphasised_move = index;
    style.lives = true;
    return style;
}

/* The last position is the most crowded, so what suits it suits them all. */
static Teaching steady_teaching(const Flow *flow, int across, const ExampleGame *example) {
    Teaching teaching = {.trimmed = true};
    scene_unref(teaching_draw(example->record->game, example->drawing, turn_style(flow, across, -1),
                              &teaching));
    return teaching;
}

static Flow *turn_cell(const Flow *flow, int across, Teaching teaching, const ExampleGame *example,
                       int index, const char *written) {
    g_autoptr(Game) before = game_after(example->record->game, index);
    g_autoptr(Game) after = game_after(example->record->game, index + 1);
    const ExampleTurn turn = {example, index, before, after, player_of_turn(index)};
    Flow *cell = flow_cell(flow, flow_cell_width_mm(flow, across));
    g_autoptr(Scene) figure =
        teaching_draw(after, example->drawing, turn_style(flow, across, index), &teaching);
    g_autofree char *description = g_strdup_printf("The position after move %d", index + 1);
    flow_picture(cell, figure, (PictureOptions){.description = description, .exact_size = true});

    const unsigned ink = turn.mover == PLAYER_FIRST ? PROSE_FIRST_PLAYER : PROSE_SECOND_PLAYER;
    g_autofree char *head =
        g_strdup_printf("%d. %s  ", index + 1, example_player(example, turn.mover));
    Prose *remark = prose_marked(head, PROSE_BOLD | ink);
    prose_add(remark, written, PROSE_CODE);
    say(remark, "\n");
    game_look(after->rules.kind)->book->remark(remark, &turn);
    flow_begin_scaled(cell, REMARK_SCALE);
    flow_paragraph(cell, remark, PARAGRAPH_BODY);
    flow_end(cell);
    return cell;
}

static Prose *ending_words(const ExampleGame *example) {
    Prose *ending = prose_new();
    if (example->cut_short) {
        say(ending, "A whole game by these rules is too long to print, so we leave this one here.");
    } else {
        game_look(example->record->game->rules.kind)->book->sum_up(ending, example);
    }
    return ending;
}

/* The ending, in the places that `count` pictures leave empty in their row. */
static Flow *ending_cell(const Flow *flow, int across, int count, const ExampleGame *example) {
    const double pitch_mm = flow_cell_width_mm(flow, across) + flow_gutter_mm(flow);
    Flow *cell = flow_cell(flow, flow_width_mm(flow) - count * pitch_mm);
    flow_space(cell, SPACE_BLANK, ENDING_DROP * pitch_mm, false);
    flow_paragraph(cell, ending_words(example), PARAGRAPH_LEAD);
    return cell;
}

/* Returns whether the last row had room for the ending. */
static bool flow_turns(Flow *flow, const ExampleGame *example, char *const *texts, int first,
                       int end) {
    const int across = pictures_across(flow, example);
    const Teaching teaching = steady_teaching(flow, across, example);
    bool has_ending = false;
    for (; first < end; first += across) {
        Flow *cells[MOST_ACROSS];
        const int count = MIN(end - first, across);
        for (int i = 0; i < count; i++) {
            cells[i] = turn_cell(flow, across, teaching, example, first + i, texts[first + i]);
        }
        has_ending = count < across && end == example->record->game->move_count;
        if (has_ending) {
            cells[count] = ending_cell(flow, across, count, example);
        }
        /* A last picture or two would look lost on a page without the rest. */
        if (count < across) {
            flow_keep_with_next(flow);
        }
        flow_row(flow, cells, count + has_ending, ROW_TOPS_LEVEL);
    }
    return has_ending;
}

static void flow_unpictured(Flow *flow, char *const *texts, int first, int end) {
    Prose *words = prose_of("The game went on:");
    for (int i = first; i < end; i++) {
        say(words, " %d.\u00a0", i + 1);
        prose_add(words, texts[i], PROSE_CODE);
        say(words, i + 1 < end ? ";" : ".");
    }
    flow_paragraph(flow, words, PARAGRAPH_SMALL);
}

void commentary_flow(Flow *flow, const ExampleGame *example) {
    const Game *game = example->record->game;
    g_auto(GStrv) texts = record_move_texts(example->record);
    const int count = game->move_count;
    if (count > MOST_PICTURED) {
        flow_turns(flow, example, texts, 0, MOST_PICTURED - ENDING_PICTURED);
        flow_unpictured(flow, texts, MOST_PICTURED - ENDING_PICTURED, count - ENDING_PICTURED);
    }
    const int first = count > MOST_PICTURED ? count - ENDING_PICTURED : 0;
    if (!flow_turns(flow, example, texts, first, count)) {
        flow_keep_with_next(flow);
        flow_paragraph(flow, ending_words(example), PARAGRAPH_BODY);
    }
}
