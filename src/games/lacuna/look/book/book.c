/* Lacuna in the rulebook: its annotated game, and its tokens. */
#include "base/words.h"
#include "games/lacuna/lacuna.h"
#include "games/lacuna/look/book/facts.h"
#include "games/lacuna/look/dice.h"
#include "games/lacuna/look/token.h"
#include "print/rulebook/edition.h"

#include <stdlib.h>

enum {
    MOST_CAREFUL_TURNS = 40, /* a longer game is played once, and without looking ahead */
    MOST_TOKENS_ACROSS = 6,
};

/* A close finish with a winner, and a move that shows the use of "/n". */
static int lacuna_merit(ExampleGame *example, void *context G_GNUC_UNUSED) {
    const Game *game = example->record->game;
    const int lead = abs(lacuna_score(game, PLAYER_FIRST) - lacuna_score(game, PLAYER_SECOND));
    bool has_slash = false;
    for (int i = 0; i < game->move_count; i++) {
        has_slash |= lacuna_move_made(game, i).region_number > 0;
    }
    return (lead == 0 ? -6 : -lead) + 3 * has_slash;
}

static ExampleGame choose_example(const RuleSet *rules, Paper paper) {
    const int turns = rules->tokens.any ? rules->anchors : token_bag_total(&rules->tokens);
    const bool careful = turns <= MOST_CAREFUL_TURNS && rules->anchors <= MOST_CAREFUL_TURNS;
    return example_audition(rules, paper, careful ? 3 : 1, careful ? SKILL_STRONG : SKILL_RANDOM,
                            lacuna_merit, NULL);
}

#define TALLY_SHARE 0.85 /* of the column */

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

static void remark_on_lacuna(Prose *remark, const ExampleTurn *turn) {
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
        say(remark, "Raids a Lacuna of %s’s, and makes %s.", example_player(turn->example, owner),
            gained);
    } else if (owner != NOBODY) {
        say(remark, "Spoils a Lacuna of %s’s.", example_player(turn->example, owner));
    } else if (gain > 0) {
        say(remark, "Makes %s %s on open ground.", gained, words_plural(gain, "Lacuna", "Lacunae"));
    } else {
        say(remark, "Makes no Lacuna.");
    }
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
        say(words, "%s wins, by %d %s to %d.", example_player(example, game_leader(game)),
            MAX(first, second), words_plural(MAX(first, second), "Lacuna", "Lacunae"),
            MIN(first, second));
    }
}

static bool compose_token_row(Composer *composer, const Directive *directive G_GNUC_UNUSED,
                              Problem *problem G_GNUC_UNUSED) {
    Flow *flow = composer_flow(composer);
    const TokenBag *bag = &composer_rules(composer, GAME_LACUNA)->tokens;
    const double size_mm = flow_cell_width_mm(flow, MOST_TOKENS_ACROSS);
    Flow *cells[MOST_TOKENS_ACROSS];
    int count = 0;
    flow_keep_with_next(flow);
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        if (bag->count[value] > 0) {
            g_autoptr(Scene) token = token_figure(value, size_mm, flow_paper(flow).mono);
            cells[count] = flow_cell(flow, size_mm);
            flow_picture(cells[count++], token,
                         (PictureOptions){.caption = prose_printf("×\u00a0%d", bag->count[value])});
        }
        if (count == MOST_TOKENS_ACROSS || (value == MAX_ANCHORS && count > 0)) {
            flow_row(flow, cells, count, ROW_TOPS_LEVEL);
            count = 0;
        }
    }
    return true;
}

static bool compose_dice(Composer *composer, const Directive *directive G_GNUC_UNUSED,
                         Problem *problem) {
    Flow *flow = composer_flow(composer);
    const TokenBag *bag = &composer_rules(composer, GAME_LACUNA)->tokens;
    g_autofree char *method = dice_method_text(bag);
    if (!method) {
        return problem_set(problem, PROBLEM_TEMPLATE, "these rules have no bag to throw dice for");
    }
    g_autoptr(Scene) tally =
        tally_panel(bag, TALLY_SHARE * flow_width_mm(flow), flow_paper(flow).mono);
    flow_picture(flow, tally, (PictureOptions){.description = "The token tally"});
    flow_paragraph(flow, prose_of(method), PARAGRAPH_BODY);
    return true;
}

VALUE(get_bag_slack) {
    return value_of_number(facts_bag_slack(&composer_rules(composer, GAME_LACUNA)->tokens));
}

static const DirectiveType DIRECTIVES[] = {
    {"token-row", ARGUMENT_NONE, false, NULL, compose_token_row, NULL},
    {"dice", ARGUMENT_NONE, false, NULL, compose_dice, NULL},
    {0},
};

static const ValueType VALUES[] = {
    {"bag_slack", 0, get_bag_slack},
    {0},
};

const BookPart LACUNA_BOOK = {
    {DIRECTIVES, VALUES, NULL}, choose_example, remark_on_lacuna, sum_up_lacuna};
