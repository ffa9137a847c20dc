/* The game that a weave shows: its nodes, their strands as lines, and whose they are. */
#pragma once

#include "engine/game/game.h"
#include "engine/geometry/polyline.h"
#include "games/lacuna/look/scan/weave.h"

typedef struct {
    const SeenDot *dot;
    int first_strand, strand_count; /* among the weave's */
    InkSample ink;                  /* of its strands */
    double length_mm;
    int breaks; /* in its strands, as between dashes */
    Player owner;
    bool is_owner_sure;
} SeenNode;

/* Owns its arrays. */
typedef struct {
    GArray *nodes; /* of SeenNode, which have no owners yet */
    GArray *lines; /* of Polyline, in the record's units: for each strand, from node to anchor */
} SeenGame;

SeenGame seen_game_of(const Weave *weave);
void seen_game_clear(SeenGame *game);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SeenGame, seen_game_clear)

static inline SeenNode *seen_node(const SeenGame *game, int index) {
    return &g_array_index(game->nodes, SeenNode, index);
}

static inline Polyline *seen_line(const SeenGame *game, int strand) {
    return &g_array_index(game->lines, Polyline, strand);
}
