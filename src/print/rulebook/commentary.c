/* The annotated game. Every remark is worked out from the positions before and after the move. */
#include "base/words.h"
#include "games/lacuna/lacuna.h"
#include "games/sprouts/endings.h"
#include "games/sprouts/notation.h"
#include "games/sprouts/solver/solver.h"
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

typedef struct {
    const ExampleGame *example;
    int index;
    const Game *before, *after;
    Player mover;
} Turn;

static const char *name_of(const ExampleGame *example, Player player) {
    return record_player_name(example->record, player);
}

G_GNUC_PRINTF(2, 3) static void say(Prose *remark, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    prose_add(remark, text, PROSE_PLAIN);
}

static void say_draw(Prose *remark, const Move *move) {
    const int other = move_token_put_back(move);
    if (move->drew[0] == 0) {
        return;
    }
    if (other == 0) {
        say(remark, "Only a %d is left. ", move->edge_count);
    } else if (other == move->edge_count) {
        say(remark, "Draws two %ds. ", other);
    } else {
        say(remark, "Takes the %d, not the %d. ", move->edge_count, other);
    }
}

static void remark_on_lacuna(Prose *remark, const Turn *turn) {
    const Move *move = &turn->after->moves[turn->index];
    const Player owner = lacuna_region_owner(turn->before, move->region);
    const int gain =
        lacuna_score(turn->after, turn->mover) - lacuna_score(turn->before, turn->mover);
    g_autofree char *gained = words_of_number(gain);
    g_autofree char *score =
        g_strdup_printf("%d\u2060–\u2060%d. ", lacuna_score(turn->after, PLAYER_FIRST),
                        lacuna_score(turn->after, PLAYER_SECOND));
    prose_add(remark, score, PROSE_BOLD);
    say_draw(remark, move);
    if (owner == turn->mover) {
        g_autofree char *pieces = words_of_number(gain + 1);
        say(remark, "Splits one Lacuna into %s.", pieces);
    } else if (owner != NOBODY && gain > 0) {
        say(remark, "Raids a Lacuna of %s’s, and makes %s.", name_of(turn->example, owner), gained);
    } else if (owner != NOBODY) {
        say(remark, "Spoils a Lacuna of %s’s.", name_of(turn->example, owner));
    } else if (gain > 0) {
        say(remark, "Makes %s %s on open ground.", gained, words_plural(gain, "Lacuna", "Lacunae"));
    } else {
        say(remark, "Makes no Lacuna.");
    }
}

static void say_verdict(Prose *remark, const Turn *turn) {
    const MoveVerdict *verdict = &g_array_index(turn->example->verdicts, MoveVerdict, turn->index);
    if (verdict->threw_win) {
        g_autofree char *better = sprouts_move_text(turn->before, &verdict->better);
        prose_add(remark, " A\u00a0mistake: ", PROSE_BOLD);
        prose_add(remark, better, PROSE_CODE);
        say(remark, " would have kept the win.");
    } else if (verdict->winner_after != NOBODY && !game_is_over(turn->after)) {
        say(remark, " %s can %sforce a win.", name_of(turn->example, verdict->winner_after),
            turn->index > 0 ? "still " : "");
    }
}

static void remark_on_sprouts(Prose *remark, const Turn *turn) {
    const SproutsMove move = sprouts_move_made(turn->after, turn->index);
    if (move.from.vertex == move.to.vertex) {
        say(remark, "A loop on spot %d.", move.from.vertex + 1);
    } else {
        say(remark, "Joins %d to %d%s.", move.from.vertex + 1, move.to.vertex + 1,
            sprouts_move_closes(turn->before, &move) ? ", closing a region" : "");
    }
    say(remark, " Lives\u00a0left:\u00a0%d.", sprouts_lives(turn->after));
    say_verdict(remark, turn);
}

static void sum_up_lacuna(Prose *words, const ExampleGame *example) {
    const Game *game = example->record->game;
    const TokenBag bag = lacuna_tokens_left(game);
    const int first = lacuna_score(game, PLAYER_FIRST);
    const int second = lacuna_score(game, PLAYER_SECOND);
    if (bag.any) {
        say(words, "The players had agreed to stop here. ");
    } else if (token_bag_total(&bag) == 0) {
        say(words, "The bag is empty, so the game is over. ");
    } else {
        g_autofree char *widest = words_of_number(lacuna_widest_region(game));
        say(words,
            "No region touches more than %s anchors, so nothing left in the bag will fit, and the "
            "game is over. ",
            widest);
    }
    if (first == second) {
        say(words, "It is a draw, %d–%d.", first, second);
    } else {
        say(words, "%s wins, by %d %s to %d.", name_of(example, game_leader(game)),
            MAX(first, second), words_plural(MAX(first, second), "Lacuna", "Lacunae"),
            MIN(first, second));
    }
}

static void sum_up_sprouts(Prose *words, const ExampleGame *example) {
    const Game *game = example->record->game;
    const int survivors = sprouts_census(game).survivor_count;
    g_autofree char *count = words_of_number(survivors);
    if (survivors == 1) {
        say(words, "Only one spot survives, and it has only one life, so the game is over. ");
    } else {
        say(words,
            "There are %s survivors, but no region touches two of them, so the game is over. ",
            count);
    }
    say(words, "%s drew the last line, so %s wins.",
        name_of(example, player_of_turn(game->move_count - 1)),
        name_of(example, game_leader(game)));
}

static const struct {
    void (*remark)(Prose *remark, const Turn *turn);
    void (*sum_up)(Prose *words, const ExampleGame *example);
} COMMENTATORS[GAME_KIND_COUNT] = {
    [GAME_LACUNA] = {remark_on_lacuna, sum_up_lacuna},
    [GAME_SPROUTS] = {remark_on_sprouts, sum_up_sprouts},
};

/* A crowded game gets fewer, larger pictures. */
static int pictures_across(const Flow *flow, const ExampleGame *example) {
    const double comfortable_mm = position_comfortable_mm(example->record->game, example->drawing);
    return flow_cell_width_mm(flow, MOST_ACROSS) >= LEAST_COMFORT * comfortable_mm
               ? MOST_ACROSS
               : MOST_ACROSS - 1;
}

static Flow *turn_cell(const Flow *flow, int across, const ExampleGame *example, int index,
                       const char *written) {
    g_autoptr(Game) before = game_after(example->record->game, index);
    g_autoptr(Game) after = game_after(example->record->game, index + 1);
    const Turn turn = {example, index, before, after, player_of_turn(index)};
    Flow *cell = flow_cell(flow, flow_cell_width_mm(flow, across));
    PositionStyle style = position_style(flow_width_mm(cell));
    style.mono = flow_paper(flow).mono;
    style.emphasised_move = index;
    style.lives = true;
    g_autoptr(Scene) figure = teaching_figure(after, example->drawing, style);
    g_autofree char *description = g_strdup_printf("The position after move %d", index + 1);
    flow_picture(cell, figure, (PictureOptions){.description = description});

    const unsigned ink = turn.mover == PLAYER_FIRST ? PROSE_FIRST_PLAYER : PROSE_SECOND_PLAYER;
    g_autofree char *head = g_strdup_printf("%d. %s  ", index + 1, name_of(example, turn.mover));
    Prose *remark = prose_marked(head, PROSE_BOLD | ink);
    prose_add(remark, written, PROSE_CODE);
    say(remark, "\n");
    COMMENTATORS[after->rules.kind].remark(remark, &turn);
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
        COMMENTATORS[example->record->game->rules.kind].sum_up(ending, example);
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
    flow_begin_wide(flow);
    const int across = pictures_across(flow, example);
    bool has_ending = false;
    for (; first < end; first += across) {
        Flow *cells[MOST_ACROSS];
        const int count = MIN(end - first, across);
        for (int i = 0; i < count; i++) {
            cells[i] = turn_cell(flow, across, example, first + i, texts[first + i]);
        }
        has_ending = count < across && end == example->record->game->move_count;
        if (has_ending) {
            cells[count] = ending_cell(flow, across, count, example);
        }
        flow_row(flow, cells, count + has_ending, ROW_TOPS_LEVEL);
    }
    flow_end(flow);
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
