#include "support/sprouts_positions.h"

#include "engine/play/play.h"

Game *sprouts_start(int spots, bool misere) {
    RuleSet rules;
    rules_built_in(misere ? "misere" : "normal", &rules, NULL);
    rules.spots = spots;
    return sprouts_new(&rules);
}

Game *sprouts_random_position(int spots, bool misere, int lives, Random *random) {
    Game *game = sprouts_start(spots, misere);
    while (sprouts_lives(game) > lives && !game_is_over(game)) {
        g_autofree SproutsMove *move =
            play_choose(game, play_draw(game, random), SKILL_RANDOM, random);
        sprouts_play(game, move, NULL);
    }
    return game;
}
