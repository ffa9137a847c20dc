/* Brussels Sprouts in templates, and its annotated game in the rulebook. */
#include "base/words.h"
#include "games/brussels/brussels.h"
#include "print/rulebook/edition.h"

#include <string.h>

enum { MOST_AUDITIONED_CROSSES = 8 };

VALUE(get_crosses) {
    return value_of_number(composer_rules(composer, GAME_BRUSSELS)->spots);
}

POSITION_NUMBER(get_free_arms, GAME_BRUSSELS, brussels_lives(game))

static const ValueType VALUES[] = {
    {"crosses", 0, get_crosses},
    {"free_arms", 0, get_free_arms},
    {0},
};

const ExhibitPart BRUSSELS_EXHIBITS = {.vocabulary = {.values = VALUES}};

/* A short list to read, and few of the small loops that crowd a picture. */
static int merit(ExampleGame *example, void *context G_GNUC_UNUSED) {
    const Game *game = example->record->game;
    g_auto(GStrv) texts = record_move_texts(example->record);
    g_autofree char *moves = g_strjoinv(" ", texts);
    int short_loops = 0;
    for (DartId dart = 0; dart < 2 * game->map->edge_count; dart++) {
        short_loops += planar_next(game->map, planar_next(game->map, dart)) == dart;
    }
    return 5 * (strchr(moves, '[') != NULL) - short_loops;
}

static ExampleGame choose_example(const RuleSet *rules, Paper paper) {
    const int tries = rules->spots <= MOST_AUDITIONED_CROSSES ? 30 : 1;
    return example_audition(rules, paper, tries, SKILL_RANDOM, merit, NULL);
}

static void remark_on_move(Prose *remark, const ExampleTurn *turn) {
    const BrusselsMove move = brussels_last_move(turn->after);
    const bool closes = game_region_count(turn->after) > game_region_count(turn->before);
    say(remark, "Joins %s to %s, %s. Regions:\u00a0%d. Free\u00a0arms:\u00a0%d.",
        brussels_arm_name(move.from).text, brussels_arm_name(move.to).text,
        closes ? "closing a region" : "making two pieces one", game_region_count(turn->after),
        brussels_lives(turn->after));
}

static void sum_up(Prose *words, const ExampleGame *example) {
    const Game *game = example->record->game;
    g_autofree char *count = words_of_number(brussels_lives(game));
    say(words,
        "There are still %s free arms, but each is alone in its region, so the game is over. %s "
        "drew the last line, and wins.",
        count, example_player(example, game_leader(game)));
}

const BookPart BRUSSELS_BOOK = {
    .example = choose_example, .remark = remark_on_move, .sum_up = sum_up};
