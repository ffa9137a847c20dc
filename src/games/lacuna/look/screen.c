#include "print/screen.h"

#include "games/lacuna/anchors.h"
#include "games/lacuna/lacuna.h"

static char *vertex_name(const Game *game, VertexId vertex) {
    return vertex < game->rules.anchors ? g_strdup(anchor_name(vertex).text) : NULL;
}

static int all_lacunae(const Game *game) {
    return lacuna_score(game, PLAYER_FIRST) + lacuna_score(game, PLAYER_SECOND);
}

static int margin(const Game *game) {
    return ABS(lacuna_score(game, PLAYER_FIRST) - lacuna_score(game, PLAYER_SECOND));
}

const Screen LACUNA_SCREEN = {
    .pitch = "Fence off spaces in a circle, and they light up in your colour.",
    .keypad = {"Tap the letters that the strands go to, then Next move.",
               " ",
               {{"/1", "region"}, {"/2", "region"}, {"/3", "region"}, {"/4", "region"}}},

    .gesture = GESTURE_STAR,
    .vertex_name = vertex_name,
    .tokens_left = lacuna_tokens_left,
    .class_counts = {{.title = "Moves", .count = class_count_moves},
                     {.title = "Regions", .count = game_region_count},
                     {.title = "Lacunae", .count = all_lacunae},
                     {.title = "Won by", .count = margin}}};
