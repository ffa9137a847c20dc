#include "engine/play/play.h"

const char *const SKILL_NAMES[SKILL_COUNT + 1] = {
    [SKILL_RANDOM] = "random", [SKILL_STRONG] = "strong"};

static bool take_lacuna_turn(Game *game, Skill skill, Random *random) {
    if (game->rules.tokens.any && game->move_count >= game->rules.anchors) {
        return false;
    }
    const LacunaMove move = play_lacuna_move(game, skill, random);
    return lacuna_play(game, &move, NULL);
}

static bool take_sprouts_turn(Game *game, Skill skill, Random *random) {
    const SproutsMove move = play_sprouts_move(game, skill, random);
    return sprouts_play(game, &move, NULL);
}

static const struct {
    Game *(*start)(const RuleSet *rules);
    bool (*take_turn)(Game *game, Skill skill, Random *random); /* false to stop */
} GAMES[GAME_KIND_COUNT] = {
    [GAME_LACUNA] = {lacuna_new, take_lacuna_turn},
    [GAME_SPROUTS] = {sprouts_new, take_sprouts_turn},
};

Game *play_game(const RuleSet *rules, Skill first, Skill second, Random *random) {
    Game *game = GAMES[rules->kind].start(rules);
    bool playing = true;
    while (playing && !game_is_over(game)) {
        const Skill skill = game_to_move(game) == PLAYER_FIRST ? first : second;
        playing = GAMES[rules->kind].take_turn(game, skill, random);
    }
    return game;
}
