/* All that is stored of one game. */
#pragma once

#include "engine/live/live.h"
#include "engine/play/play.h"
#include "engine/record/json_values.h"
#include "studio/keys.h"

typedef enum { COMPANY_HERE, COMPANY_COMPUTER, COMPANY_LINK, COMPANY_COUNT } Company;

/* As `opponent` spells them, and ended by NULL. */
extern const char *const COMPANY_NAMES[COMPANY_COUNT + 1];

/* A drawn record in pieces of JSON, so that a move adds a piece and parses nothing else. Owns them.
 */
typedef struct {
    char *head;       /* an object with all but the moves */
    GPtrArray *moves; /* each on one line; those after the first `standing` can be redone */
    int standing;
    char *ending; /* a resignation or an end, or NULL */
} Script;

/* Owns its strings. */
typedef struct {
    Secret id, seed;
    Secret series;   /* the id of the first game in a run of rematches */
    bool is_swapped; /* that game's first player is second in this one */
    Company company;
    Opponent level;
    Player side; /* the maker's */
    bool is_practice;
    KeyHash maker, guest, invite;
    char *setup; /* the head as it was at the start, for a rematch */
    int ply;
    Script script;
} KeptGame;

void kept_game_clear(KeptGame *kept);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KeptGame, kept_game_clear)

/* NOBODY when two people play. */
static inline Player kept_computer(const KeptGame *kept) {
    return kept->company == COMPANY_COMPUTER ? player_other(kept->side) : NOBODY;
}

/* A stream that depends only on the secret seed, the purpose and the turn, and betrays no other. */
guint64 kept_seed(const KeptGame *kept, const char *purpose, int turn);

/* The tokens on the table, smaller first; empty when there is no bag or no turn. */
Hand kept_hand(const KeptGame *kept, const LiveGame *live);

/* Replaces the script with a drawn record's head and moves. Changes `record`. */
void script_read(Script *script, json_t *record);

/* Plays a move after those that stand, forgetting any that could have been redone. */
void script_add(Script *script, const json_t *move);

/* The drawn record. The caller frees it. */
char *script_text(const Script *script);

/* Replays a drawn record. NULL when it is not legal. */
LiveGame *script_replay(const char *text, Problem *problem);

/* JSON on one line, with no spaces. The caller frees it. */
char *compact_json(const json_t *value);
