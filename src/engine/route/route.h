/* Draws moves among the players' own lines, for the computer and for a move typed in notation.
 *
 * Every function gives the same result each run, and different games may be on different threads.
 * A failure leaves the game as it was. */
#pragma once

#include "engine/live/live.h"
#include "engine/play/play.h"

/* What became of the older lines. After any but ROOM_FOUND, save the whole record again. */
typedef enum {
    ROOM_FOUND,   /* none moved */
    ROOM_EASED,   /* they were nudged apart */
    ROOM_REDRAWN, /* the game was laid out afresh, and its reach and clearance may be lower */
} RoomMade;

/* Draws and plays an exact move, as live_play takes it, in a drawn game. Only an illegal move
 * fails. `room` may be NULL. */
bool route_play(LiveGame *live, const void *move, RoomMade *room, Problem *problem);

/* The computer's turn, in a drawn game that goes on. As a person would, it thinks again when its
 * move has no room, and makes room only if a few more moves of the same skill have none either. */
bool route_play_computer(LiveGame *live, Hand hand, Skill skill, Random *random, RoomMade *room,
                         Problem *problem);

/* Eases a drawn game's lines apart, and further each time. Its map, moves and headers stay. */
bool route_make_room(LiveGame *live, RoomMade *room, Problem *problem);

/* The last resort alone: plays `move`, unless it is NULL, and lays the game out afresh. Its time
 * depends on the map, and not on how long or crowded the older lines are. */
bool route_afresh(LiveGame *live, const void *move, RoomMade *room, Problem *problem);

/* The exact move that a typed one, from entry_from_text, means here. NULL when it is illegal, or
 * PROBLEM_AMBIGUOUS when its readings play differently. A `hand` that is not empty is the turn's
 * draw, and the text may then give none. `refusal` may be NULL. Free the move with g_free. */
void *route_read(const Game *game, const Entry *typed, Hand hand, Refusal *refusal,
                 Problem *problem);

typedef struct {
    char *text;  /* in notation, which route_read takes as this move */
    char *words; /* "From spot 1 to spot 2, with spot 3 on its left" */
    FaceId region;
} MoveChoice;

/* The legal moves whose ends are just these vertices: two spots, one for a loop, or a node's
 * anchors. Tokens are left to route_read. At most `most`, simplest first. The array of MoveChoice
 * owns its texts, and is empty when there is no such move. */
GArray *route_choices(const Game *game, const VertexSet *ends, int most);

/* Draws an exact move in place of the game's move with this index, among the lines of `drawing`
 * that came before, none of which moves. Adds its lines to `marks`, each from its new vertex. False
 * when there is no room. */
bool route_instead(const Game *game, const Drawing *drawing, int index, const void *move,
                   Refusal *marks);

/* Refuses a game too large to play on a screen. */
bool route_check_size(const RuleSet *rules, Problem *problem);
