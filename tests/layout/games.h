/* Games to lay out, ordinary and contrived. The caller frees each. */
#pragma once

#include "engine/play/play.h"
#include "games/lacuna/lacuna.h"
#include "games/sprouts/sprouts.h"
#include "support/test.h"

static inline RuleSet sprouts_rules(int spots) {
    RuleSet rules = rules_default(GAME_SPROUTS);
    rules.spots = spots;
    return rules;
}

/* The standard bag in proportion, topped up with this many two-strand tokens. */
static inline RuleSet lacuna_rules(int anchors, int more_twos) {
    RuleSet rules = rules_default(GAME_LACUNA);
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        rules.tokens.count[value] = rules.tokens.count[value] * anchors / rules.anchors;
    }
    rules.tokens.count[2] += more_twos;
    rules.anchors = anchors;
    return rules;
}

static inline Game *random_game(RuleSet rules, int seed) {
    Random random = random_new(2024, (uint64_t)seed);
    return play_game(&rules, SKILL_RANDOM, SKILL_RANDOM, &random);
}

/* A loop on each spot in turn, round all the earlier ones. */
static inline Game *nested_loops(int spots) {
    RuleSet rules = sprouts_rules(spots);
    Game *game = sprouts_new(&rules);
    VertexSet earlier = {{0}};
    for (VertexId spot = 0; spot < spots; spot++) {
        Corner corner = planar_first_corner(game->map, spot);
        assert_true(sprouts_play(game, &(SproutsMove){corner, corner, earlier}, NULL));
        vertex_set_add(&earlier, spot);
    }
    return game;
}

/* The same, with a line from each loop to the next. */
static inline Game *linked_loops(int spots) {
    Game *game = nested_loops(spots);
    for (VertexId spot = 1; spot < spots; spot++) {
        SproutsMove link = {.left = {{0}}};
        FaceId face = 0;
        while (!planar_corner_in_face(game->map, spots + spot - 1, face, &link.from) ||
               !planar_corner_in_face(game->map, spot, face, &link.to)) {
            face++;
        }
        assert_true(sprouts_play(game, &link, NULL));
    }
    return game;
}

/* One line through all the spots in turn. */
static inline Game *chain(int spots) {
    RuleSet rules = sprouts_rules(spots);
    Game *game = sprouts_new(&rules);
    for (VertexId spot = 1; spot < spots; spot++) {
        SproutsMove move = {.from = planar_first_corner(game->map, spot - 1),
                            .to = planar_first_corner(game->map, spot)};
        assert_true(sprouts_play(game, &move, NULL));
    }
    return game;
}

static inline Game *empty_circle(int anchors) {
    RuleSet rules = lacuna_rules(anchors, 0);
    rules.tokens = (TokenBag){.any = true};
    return lacuna_new(&rules);
}

static inline void add_lenses(Game *game, VertexId first, VertexId second, int count) {
    LacunaMove lens = {.strand_count = 2, .anchors = {first, second}, .region_number = 1};
    for (int index = 0; index < count; index++) {
        assert_true(lacuna_play(game, &lens, NULL));
    }
}

static inline Game *lens_stack(int anchors, VertexId second, int count) {
    Game *game = empty_circle(anchors);
    add_lenses(game, 0, second, count);
    return game;
}

/* Every node has a strand to anchor A. */
static inline Game *fan(int anchors) {
    Game *game = empty_circle(anchors);
    for (VertexId anchor = 1; anchor + 1 < anchors; anchor++) {
        LacunaMove move = {.strand_count = 3, .anchors = {0, anchor, anchor + 1}};
        assert_true(lacuna_play(game, &move, NULL));
    }
    return game;
}

/* One node, with a strand to every anchor. */
static inline Game *star(int anchors) {
    Game *game = empty_circle(anchors);
    LacunaMove move = {.strand_count = anchors};
    for (VertexId anchor = 0; anchor < anchors; anchor++) {
        move.anchors[anchor] = anchor;
    }
    assert_true(lacuna_play(game, &move, NULL));
    return game;
}
