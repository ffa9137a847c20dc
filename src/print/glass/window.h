/* A game as a window to be glazed: its panes, lead and joints, measured but not yet painted. */
#pragma once

#include "base/random.h"
#include "engine/record/record.h"
#include "press/scene/scene.h"
#include "print/glass/courses.h"
#include "print/glass/field.h"
#include "print/glass/theme.h"
#include "print/look.h"

typedef enum { ORNAMENT_NONE, ORNAMENT_FOLIAGE, ORNAMENT_DIAPER } Ornament;

typedef struct {
    const Glass *glass; /* NULL for a face that is not a region */
    Player owner;
    Pattern pattern;
    Ornament ornament;
} Pane;

typedef struct {
    Vec at;
    double radius;
    Player owner; /* NOBODY for an anchor or a starting spot */
} Joint;

typedef struct Window Window;

/* What one game's panes, strands and joints are. Titles are the caller's to free. The studio
 * asks for them too, with a window that has no frame, cames, joints or field. */
struct Subject {
    bool has_rim; /* the map's own edges run round the frame, and its outside is not a region */
    /* Optional. With it a pane has its owner's glass; without, one of the theme's `regions`. */
    Player (*region_owner)(const Game *game, FaceId region);
    char *(*pane_title)(const Window *window, FaceId face);
    char *(*strand_title)(const Window *window, EdgeId edge);
    char *(*joint_title)(const Window *window, VertexId vertex);
    /* What a player has on the board, for the caption. */
    char *(*tally)(const Window *window, Player player);
    /* Optional: more lead or roundels at a vertex, which go under its own. See painters.h. */
    void (*adorn_joint)(Scene *scene, const Window *window, VertexId vertex);
    /* Optional: the section of theme files that lists `regions`, for every game that uses them. */
    const char *theme_section;
};

struct Window {
    const Record *record;
    const Drawing *drawing; /* of the last position */
    const Theme *theme;
    const Subject *subject;
    Game *game; /* the position shown */
    uint64_t seed;
    Frame frame;
    double lead_units; /* the width of lead that has room */
    Vec sun;           /* the brightest place in the sky behind */
    GArray *cames;     /* of Came, by edge */
    GArray *pieces;    /* of BorderPiece */
    Pane *panes;       /* by face, and then by piece */
    Joint *joints;     /* by vertex */
    GlassField *field;
};

/* Each part of the window has its own random numbers, so that changing one leaves the rest. */
typedef enum {
    STREAM_SUN,
    STREAM_CHOICE,
    STREAM_GRAIN,
    STREAM_SEEDS,
    STREAM_PAINT,
    STREAM_BORDER,
    STREAM_WALL
} Stream;

/* Shows the position after `move_count` moves. The record, drawing and theme must outlive the
 * result. The frame fits the last position, so that it holds still from move to move. */
Window *window_new(const Record *record, const Drawing *drawing, int move_count, const Theme *theme,
                   uint64_t seed);
void window_free(Window *window);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Window, window_free)

/* Fills in the panes. An `outside` that is a region takes the first glass of the palette.
 * Neighbours always differ when their set has six glasses or more. */
void choose_glass(Window *window, FaceId outside);

/* Fills in the tone of every cell of the window's field. */
void tone_window(Window *window, int jobs);

static inline bool window_is_border(const Window *window, FaceId face) {
    return face >= window->game->map->face_count;
}

static inline Random window_random(const Window *window, Stream stream, int index) {
    return random_new(window->seed, hash_join(stream, (uint64_t)index));
}

/* Adds ", move 7" or the like to a title, which it takes, unless the order of play is unknown. */
char *window_title_move(const Window *window, char *title, const char *lead_in, int move);

static inline const char *window_mover_name(const Window *window, int move) {
    return record_player_name(window->record, window->game->moves[move].player);
}

/* A subject's pane_title and tally, where each move is one line and nobody owns regions. */
char *window_closed_title(const Window *window, FaceId face);
char *window_lines_tally(const Window *window, Player player);

/* A player drew it, so it is not the rim or the frame. */
static inline bool window_came_is_line(const Window *window, EdgeId edge) {
    return edge < window->game->map->edge_count && game_edge_move(window->game, edge) >= 0;
}

/* Who drew an edge; NOBODY for the rim and the frame, and where the record does not say. */
Player window_came_owner(const Window *window, EdgeId edge);

/* The whole edge of a pane, holes included. The caller unrefs it. */
Path *window_pane_outline(const Window *window, FaceId face);

/* How dazzling the glass is at a place, from 0 to 1. The window must have been toned. */
double window_glare(const Window *window, Vec at);

static inline const Came *window_came(const Window *window, EdgeId edge) {
    return &g_array_index(window->cames, Came, edge);
}

static inline const PlayerLook *window_look(const Window *window, Player player) {
    return &window->theme->players[player == PLAYER_SECOND];
}

/* The colour of a player's lead and roundels, or of those that are nobody's. */
static inline Colour window_pen(const Window *window, Player player) {
    return player == NOBODY ? window->theme->lead.jewel : window_look(window, player)->pen;
}

/* The hatching of a player's regions. */
static inline Pattern window_owner_pattern(Player player) {
    return player == NOBODY ? PATTERN_NONE : player == PLAYER_FIRST ? PATTERN_RISING : PATTERN_DOTS;
}
