/* All that is stored of one game. */
#pragma once

#include "engine/live/live.h"
#include "engine/play/play.h"
#include "studio/compact.h"
#include "studio/keys.h"

typedef enum { COMPANY_HERE, COMPANY_COMPUTER, COMPANY_LINK, COMPANY_COUNT } Company;

/* As `opponent` spells them, and ended by NULL. */
extern const char *const COMPANY_NAMES[COMPANY_COUNT + 1];

typedef enum { OFFER_NONE, OFFER_UNDO, OFFER_END, OFFER_ROOM, OFFER_REMATCH } OfferKind;

/* As requests spell them, and ended by NULL. */
extern const char *const OFFER_NAMES[];

/* OFFER_NONE for any other text, and for NULL. */
OfferKind offer_kind_named(const char *name);

/* It lapses with the next action. */
typedef struct {
    OfferKind kind;
    Player by;
    bool is_declined;
} GameOffer;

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
    bool is_alone;   /* it is known to be the only game of its series */
    Company company;
    Opponent level;
    Player side; /* the maker's */
    bool is_practice;
    KeyHash maker, guest, invite;
    char *setup; /* the head as it was at the start, for a rematch */
    int ply;
    int revision; /* how often it has been saved */
    Script script;
    json_t *draws; /* each turn's tokens, as first shown; may be NULL */
    GameOffer offer;
    Secret next; /* the id of the rematch that both agreed to, or empty */
    Secret room; /* the id of the class's room, or empty */
} KeptGame;

void kept_game_clear(KeptGame *kept);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KeptGame, kept_game_clear)

/* NOBODY when two people play. */
static inline Player kept_computer(const KeptGame *kept) {
    return kept->company == COMPANY_COMPUTER ? player_other(kept->side) : NOBODY;
}

static inline bool kept_in_room(const KeptGame *kept) {
    return kept->room.text[0];
}

/* Whether a link's second seat is still free. */
static inline bool kept_is_waiting(const KeptGame *kept) {
    return kept->company == COMPANY_LINK && !kept_in_room(kept) && !kept->guest.text[0];
}

/* Whether nobody may have a hint, or change the game alone. */
static inline bool kept_is_contest(const KeptGame *kept) {
    return kept->company == COMPANY_LINK || kept_in_room(kept);
}

/* A stream that depends only on the secret seed, the purpose and the turn, and betrays no other. */
guint64 kept_seed(const KeptGame *kept, const char *purpose, int turn);

/* Replaces the script with a drawn record's head and moves. Changes `record`. */
void script_read(Script *script, json_t *record);

/* Plays a move after those that stand, forgetting any that could have been redone. */
void script_add(Script *script, const json_t *move);

/* The drawn record. The caller frees it. */
char *script_text(const Script *script);

/* Replays a drawn record. NULL when it is not legal. */
LiveGame *script_replay(const char *text, Problem *problem);
