#include "engine/play/play.h"

#include "engine/live/live.h"

const char *const SKILL_NAMES[SKILL_COUNT + 1] = {
    [SKILL_RANDOM] = "random", [SKILL_STRONG] = "strong", [SKILL_EXPERT] = "expert"};

const char *const OPPONENT_NAMES[OPPONENT_COUNT + 1] = {
    [OPPONENT_EASY] = "easy", [OPPONENT_MIDDLING] = "middling", [OPPONENT_EXPERT] = "expert"};

static const ComputerPlayer *player_of(const Game *game) {
    return game_rules(game->rules.kind)->player;
}

Skill play_skill(const Game *game, Opponent opponent) {
    if (opponent != OPPONENT_MIDDLING) {
        return opponent == OPPONENT_EXPERT ? SKILL_EXPERT : SKILL_RANDOM;
    }
    const ComputerPlayer *player = player_of(game);
    return player->middling_guesses && player->middling_guesses(game) ? SKILL_RANDOM : SKILL_STRONG;
}

Hand play_draw(const Game *game, Random *random) {
    return player_of(game)->draw ? player_of(game)->draw(game, random) : (Hand){{0}};
}

void *play_choose(const Game *game, Hand hand, Skill skill, Random *random) {
    return player_of(game)->choose(game, hand, skill, random);
}

Record *play_record(const RuleSet *rules, Skill first, Skill second, Random *random) {
    const ComputerPlayer *player = game_rules(rules->kind)->player;
    LiveGame *live = live_new(rules);
    for (bool playing = true; playing && live_to_move(live) != NOBODY;) {
        const Game *game = live_game(live);
        if (player->has_played_enough && player->has_played_enough(game)) {
            break;
        }
        const Skill skill = live_to_move(live) == PLAYER_FIRST ? first : second;
        g_autofree void *move = play_choose(game, play_draw(game, random), skill, random);
        playing = live_play(live, move, NULL);
    }
    if (live_to_move(live) != NOBODY) {
        live_end(live, NULL);
    }
    return live_take_record(live);
}

Game *play_game(const RuleSet *rules, Skill first, Skill second, Random *random) {
    g_autoptr(Record) record = play_record(rules, first, second, random);
    return g_steal_pointer(&record->game);
}

Game *play_at_random(const Game *game, int moves, Random *random) {
    const ComputerPlayer *player = player_of(game);
    LiveGame *live = live_resume(game);
    for (int made = game->move_count; made < moves && live_to_move(live) != NOBODY; made++) {
        const Game *now = live_game(live);
        g_autofree void *move =
            player->choose_quickly ? player->choose_quickly(now, random)
                                   : play_choose(now, play_draw(now, random), SKILL_RANDOM, random);
        live_play(live, move, NULL);
    }
    return live_take_game(live);
}
