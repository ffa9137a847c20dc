/* Leadlight's engine: reads recorded games of Lacuna, Sprouts and Brussels Sprouts, replays them
 * and gives the verdict; or plays a game move by move.
 *
 *     cc program.c $(pkg-config --cflags --libs leadlight)
 *
 * Text is UTF-8. A string belongs to the reader, game or play that returned it, and lasts as long
 * unless it says otherwise. A game never changes, so threads may share one; a reader or a play is
 * for one thread at a time. */
#ifndef LEADLIGHT_H
#define LEADLIGHT_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct LeadlightReader LeadlightReader;
typedef struct LeadlightGame LeadlightGame;
typedef struct LeadlightPlay LeadlightPlay;

typedef enum {
    LEADLIGHT_UNDECIDED = -1,
    LEADLIGHT_DRAW = 0,
    LEADLIGHT_FIRST = 1,
    LEADLIGHT_SECOND = 2,
} LeadlightSide;

/* Such as "1.0.0". */
const char *leadlight_version(void);

/* A file in either record form, or "-" for standard input. Never NULL: a file that cannot be opened
 * gives no games and an error. */
LeadlightReader *leadlight_reader_open(const char *path);

/* The same, from a copy of these bytes. `name` stands for the file in messages. */
LeadlightReader *leadlight_reader_from_bytes(const char *name, const void *bytes, size_t size);

/* Replays the next game, legal or not. NULL at the end. The caller frees the game, which may
 * outlive the reader. */
LeadlightGame *leadlight_reader_next(LeadlightReader *reader);

/* Why the file could not be read, or NULL. */
const char *leadlight_reader_error(const LeadlightReader *reader);

/* Both accept NULL. */
void leadlight_reader_free(LeadlightReader *reader);
void leadlight_game_free(LeadlightGame *game);

/* "lacuna", "sprouts" or "brussels"; NULL when the record does not say. */
const char *leadlight_game_kind(const LeadlightGame *game);

/* NULL when the record gives no name. */
const char *leadlight_game_player(const LeadlightGame *game, LeadlightSide side);

/* A stable code such as "no-lives", and the whole message. Both are NULL for a legal game. */
const char *leadlight_game_error_code(const LeadlightGame *game);
const char *leadlight_game_error(const LeadlightGame *game);

/* The line that `leadlight check --json` prints, warnings included. */
const char *leadlight_game_json(const LeadlightGame *game);

/* The rest describe the board after the last legal move. When the record is too broken to set up a
 * board they give 0, false, NULL or LEADLIGHT_UNDECIDED. */

int leadlight_game_move_count(const LeadlightGame *game);

/* False for a finished sheet. Its moves are then one way to draw it, and not how it was played. */
bool leadlight_game_has_history(const LeadlightGame *game);

/* A move in notation, counting from 1, or NULL when there is no such move. */
const char *leadlight_game_move(const LeadlightGame *game, int number);

/* No legal move is left. A resignation gives a winner without this. */
bool leadlight_game_is_over(const LeadlightGame *game);
LeadlightSide leadlight_game_winner(const LeadlightGame *game);

/* The outside counts, except in Lacuna. */
int leadlight_game_regions(const LeadlightGame *game);

/* One player's Lacunae; 0 in the other games. */
int leadlight_game_score(const LeadlightGame *game, LeadlightSide side);

/* All the spots' lives, or the crosses' free arms; 0 in Lacuna. */
int leadlight_game_lives(const LeadlightGame *game);

/* A game to play move by move. `start` is the name of a game or of a built-in rule set, or else a
 * record in either form, which may be headers alone; play goes on from the end of its first game,
 * in the same form. Never NULL: a play that cannot start keeps its error and refuses every action.
 */
LeadlightPlay *leadlight_play_new(const char *start);

/* Accepts NULL. */
void leadlight_play_free(LeadlightPlay *play);

/* Each gives false when it is refused, and then leaves the game as it was. */

/* One move as a record has it: in notation, or in a drawn game as a JSON object. A drawn game
 * takes notation too, and draws the move itself, easing older lines apart if it has no room. */
bool leadlight_play_move(LeadlightPlay *play, const char *move);

/* Takes back this many moves, and any ending after them. */
bool leadlight_play_undo(LeadlightPlay *play, int count);

/* The player to move gives up. */
bool leadlight_play_resign(LeadlightPlay *play);

/* Stops a game that has a score, and scores it as it stands. */
bool leadlight_play_end(LeadlightPlay *play);

/* Why the start or the latest action was refused, as for a game; NULL when it was not. The message
 * lasts until the next action. */
const char *leadlight_play_error_code(const LeadlightPlay *play);
const char *leadlight_play_error(const LeadlightPlay *play);

/* Who moves next; LEADLIGHT_UNDECIDED once the game has ended, or if it never started. */
LeadlightSide leadlight_play_turn(const LeadlightPlay *play);

/* The game as it stands, which the caller frees. NULL if it never started. */
LeadlightGame *leadlight_play_snapshot(const LeadlightPlay *play);

/* The record so far, in the game's own form; but in notation if its lines are too fine to write
 * exactly. It lasts until the next action. NULL if the game never started. */
const char *leadlight_play_record(LeadlightPlay *play);

#ifdef __cplusplus
}
#endif

#endif
