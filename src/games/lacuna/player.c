#include "engine/play/play.h"

#include "games/lacuna/lookahead.h"
#include "games/lacuna/solver/solver.h"

/* With no bag to draw from, computer players imagine one with two each of the small values. */
enum { IMAGINED_LARGEST = 5, IMAGINED_COUNT = 2 };

/* Enough to try for a proof with ten turns left. */
enum { EXPERT_WORK = 60000 };

static TokenBag bag_to_draw_from(const Game *game) {
    TokenBag bag = lacuna_tokens_that_fit(game);
    const int largest = bag.any ? MIN(IMAGINED_LARGEST, lacuna_widest_region(game)) : 0;
    for (int value = MIN_TOKEN_VALUE; value <= largest; value++) {
        bag.count[value] = IMAGINED_COUNT;
    }
    return bag;
}

/* 0 from an empty bag. */
static int draw_token(TokenBag *bag, Random *random) {
    const int total = token_bag_total(bag);
    int place = total > 0 ? random_below(random, total) : 0;
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        place -= bag->count[value];
        if (place < 0) {
            bag->count[value]--;
            return value;
        }
    }
    return 0;
}

static LacunaMove random_move(const Game *game, int value, Random *random) {
    VertexId anchors[MAX_ANCHORS];
    FaceId region = NO_FACE;
    int count = 0;
    while (count < value) {
        region = LACUNA_OUTSIDE + 1 + random_below(random, game_region_count(game));
        count = lacuna_region_anchors(game, region, anchors);
    }
    LacunaMove move = {.strand_count = value};
    random_sample(random, count, move.anchors, value);
    for (int i = 0; i < value; i++) {
        move.anchors[i] = anchors[move.anchors[i]];
    }
    lacuna_aim_at(game, region, &move);
    return move;
}

static Hand draw(const Game *game, Random *random) {
    TokenBag bag = bag_to_draw_from(game);
    const int first = draw_token(&bag, random);
    return (Hand){{first, draw_token(&bag, random)}};
}

/* False for a bag that the solver cannot take. */
static bool find_expert_move(const Game *game, Hand hand, Random *random, LacunaMove *move) {
    TokenBag bag = bag_to_draw_from(game);
    bag.any = false;
    g_autoptr(Appraiser) appraiser = appraiser_new((SolverBudget){.work = EXPERT_WORK});
    g_auto(Appraisal) appraisal = appraise(
        appraiser, game, &(AppraisalQuestion){.hand = hand, .bag = &bag, .may_estimate = true});
    const RatedMove *best = appraisal_best(&appraisal, game_to_move(game), hand);
    if (!best) {
        return false;
    }
    *move = best->move;
    /* The empty circle is the same all round, and the solver always starts from A. */
    const int turn = game->move_count == 0 ? random_below(random, game->rules.anchors) : 0;
    for (int i = 0; i < move->strand_count; i++) {
        move->anchors[i] = (move->anchors[i] + turn) % game->rules.anchors;
    }
    return true;
}

static void *choose(const Game *game, Hand hand, Skill skill, Random *random) {
    const TokenBag bag = skill == SKILL_RANDOM ? game->rules.tokens : bag_to_draw_from(game);
    const int first = hand.tokens[0];
    const int second = hand.tokens[1];
    const int drew[2] = {second ? MIN(first, second) : first, second ? MAX(first, second) : 0};
    LacunaMove move;
    if (skill == SKILL_RANDOM) {
        /* The token that came out first is as random a choice as any. */
        move = random_move(game, first, random);
    } else if (skill == SKILL_STRONG || !find_expert_move(game, hand, random, &move)) {
        move = lookahead_choose(game, drew, &bag, random);
    }
    for (int i = 0; i < 2; i++) {
        move.drew[i] = bag.any ? 0 : drew[i];
    }
    return g_memdup2(&move, sizeof move);
}

/* With no bag, as many turns as there are anchors. */
static bool has_played_enough(const Game *game) {
    return game->rules.tokens.any && game->move_count >= game->rules.anchors;
}

const ComputerPlayer LACUNA_PLAYER = {
    .choose = choose, .draw = draw, .has_played_enough = has_played_enough};
