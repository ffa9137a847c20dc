/* Choosing the annotated games. */
#include "print/rulebook/edition.h"

enum {
    EXAMPLE_SEED = 1967,
    /* No page could show a longer game than this, so only its opening is kept. */
    LONGEST_KEPT = 90,
    OPENING_KEPT = 12,
};

const char *edition_player_name(Paper paper, Player player) {
    static const char *const NAMES[2][2] = {{"Red", "Blue"}, {"Solid", "Dash"}};
    return NAMES[paper.mono][player == PLAYER_SECOND];
}

ExampleGame example_audition(const RuleSet *rules, Paper paper, int tries, Skill skill,
                             ExampleMerit merit_of, void *context) {
    ExampleGame best = {0};
    int best_merit = 0;
    for (int i = 0; i < tries; i++) {
        Random random = random_new(EXAMPLE_SEED, (uint64_t)i);
        g_autoptr(Game) game = play_game(rules, skill, skill, &random);
        const bool too_long = game->move_count > LONGEST_KEPT;

        ExampleGame tried = {
            .cut_short = too_long,
            .record = record_of_game(game_after(game, too_long ? OPENING_KEPT : game->move_count),
                                     edition_player_name(paper, PLAYER_FIRST),
                                     edition_player_name(paper, PLAYER_SECOND))};
        const int merit = merit_of(&tried, context);
        if (i == 0 || merit > best_merit) {
            example_game_clear(&best);
            best = tried;
            best_merit = merit;
        } else {
            example_game_clear(&tried);
        }
    }
    return best;
}

void example_game_clear(ExampleGame *example) {
    g_clear_pointer(&example->record, record_free);
    g_clear_pointer(&example->drawing, drawing_free);
    g_clear_pointer(&example->verdicts, g_array_unref);
}
