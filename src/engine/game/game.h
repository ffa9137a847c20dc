/* A game of any kind: its rules, its planar map and the moves that made it.
 *
 * Everything else, scores included, is worked out from these when asked, so nothing can go stale.
 * Play goes through a live game (engine/live/live.h); only searches make raw moves. */
#pragma once

#include "engine/game/game_rules.h"
#include "engine/game/rules.h"
#include "engine/planar/planar.h"

typedef enum { NOBODY, PLAYER_FIRST, PLAYER_SECOND } Player;

static inline Player player_other(Player player) {
    return player == PLAYER_FIRST ? PLAYER_SECOND : PLAYER_FIRST;
}

/* Who makes the move with this index, counted from 0. */
static inline Player player_of_turn(int index) {
    return index % 2 == 0 ? PLAYER_FIRST : PLAYER_SECOND;
}

/* Every move adds one vertex, such as a spot or a node, and a run of edges that meet at it. */
typedef struct {
    Player player;
    VertexId vertex;
    EdgeId first_edge;
    int edge_count;
    FaceId region;               /* where it was played */
    FaceId first_face, end_face; /* the faces that it split off from that one */
    int drew[2];                 /* the tokens drawn from a bag, or 0 where not recorded */
    int arms[2];                 /* which arm each end of a line took, where vertices have arms */
} Move;

/* The token drawn and not spent, or 0 when there was no other or no record of it. */
static inline int move_token_put_back(const Move *move) {
    return move->drew[0] == move->edge_count ? move->drew[1] : move->drew[0];
}

typedef struct Game Game;

/* A game's rules, as questions about its board. */
struct Referee {
    Game *(*start)(const RuleSet *rules);
    /* Makes an exact move, of the game's own type. A refused one leaves the game as it was. */
    bool (*play)(Game *game, const void *move, Problem *problem);
    bool (*is_over)(const Game *game);
    /* Who has won if play stops here; NOBODY for a draw. */
    Player (*leader)(const Game *game);
    char *(*tally)(const Game *game);
    GStrv (*move_texts)(const Game *game);
    int (*score)(const Game *game, Player player); /* optional */
    int (*lives)(const Game *game);                /* optional */
    int uncounted_faces; /* faces that are not regions, such as the outside of a rim */
};

/* Read the fields freely; change them only by making and undoing moves. */
struct Game {
    const Referee *referee;
    RuleSet rules;
    PlanarMap *map;
    Move *moves;
    int move_count;
    int move_capacity;
};

/* The empty board. */
Game *game_new(const RuleSet *rules);
Game *game_copy(const Game *game);

/* A copy of the game as it stood after `move_count` moves. */
Game *game_after(const Game *game, int move_count);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

/* Takes back the last move; there must be one. */
void game_undo(Game *game);

static inline Player game_to_move(const Game *game) {
    return player_of_turn(game->move_count);
}

/* No legal move is left. */
bool game_is_over(const Game *game);
Player game_leader(const Game *game);

/* A scored game is won on points, so it may be drawn, or stopped and scored as it stands. */
bool game_kind_is_scored(GameKind kind);
bool game_kind_has_lives(GameKind kind);

/* Each is 0 in a game that has none. */
int game_score(const Game *game, Player player);
int game_lives(const Game *game);

/* How the board stands in a few words: "score 13-12", "3 lives left". The caller frees it. */
char *game_tally(const Game *game);

/* One text for each move, which together read back as exactly this map. Free with g_strfreev. */
GStrv game_move_texts(const Game *game);

/* An open board counts the outside; one with a rim only the regions within it. */
int game_region_count(const Game *game);

/* The index of the move that made it, or -1 for a starting spot, an anchor or the rim. */
int game_vertex_move(const Game *game, VertexId vertex);
int game_edge_move(const Game *game, EdgeId edge);

/* The index of the move that last cut this region to its present shape, or -1 when none has. */
int game_region_move(const Game *game, FaceId region);

/* How near a vertex wobbles are excused: the reach, but never less than its own rounding. */
static inline Coord game_wobble_radius(const RuleSet *rules) {
    return MAX(rules->reach, COORDS_PER_GRID_STEP);
}

/* For a game's own use: a game that takes ownership of its starting map, and the note of a
 * move whose vertex and edges were just added to it. */
Game *game_begin(const RuleSet *rules, PlanarMap *map);
void game_note_move(Game *game, Move move);
