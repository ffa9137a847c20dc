/* What a Lacuna position is worth with best play, and by which moves.
 *
 * A value is the first player's expected points, from 0 to 1, with a draw as a half. */
#pragma once

#include "engine/play/meter.h"
#include "engine/play/play.h"
#include "games/lacuna/lacuna.h"

/* Values that are closer than this differ only by rounding. */
#define VALUE_TOLERANCE 1e-10

/* Remembers what it has worked out, so keep one for a run of related questions, and go through a
 * game from its end. For one thread. */
typedef struct Appraiser Appraiser;

/* Each question gets the whole budget afresh, and once more for an estimate after a failed proof.
 */
Appraiser *appraiser_new(SolverBudget budget);
void appraiser_free(Appraiser *appraiser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Appraiser, appraiser_free)

/* Which moves to rate for each token. Moves that lead to the same play count as one. */
typedef enum {
    RATE_ONE_BEST,
    RATE_EVERY_BEST,
    RATE_EVERY_MOVE, /* far more work; an estimate rates only the likelier ones */
} MovesToRate;

/* {0} asks for the exact value before the draw, with one best move for each token. */
typedef struct {
    MovesToRate moves;
    Hand hand;                /* when it holds tokens, the others are passed over */
    const LacunaMove *played; /* a legal move to rate as well, on the same footing; or NULL */
    const TokenBag *bag;      /* in place of the game's, for rules that have none; or NULL */
    bool may_estimate;        /* when a proof is out of reach */
} AppraisalQuestion;

typedef enum { VALUE_UNKNOWN, VALUE_ESTIMATED, VALUE_EXACT } Certainty;

typedef struct {
    LacunaMove move; /* ready to play, with its anchors in order and no draw recorded */
    double value;    /* once it is played */
} RatedMove;

/* Declare one as `g_auto(Appraisal)`. */
typedef struct {
    Certainty certainty; /* of every figure here; when unknown there are none, and no moves */
    double value;        /* before the draw, or after it if the question had a hand */
    double played_value; /* after the question's `played`; an estimate may put it above the best */
    GArray *moves;       /* of RatedMove: by rising token, then best first for the mover */
} Appraisal;

/* Whether the search can take the position at all: there is a bag, and the tokens that fit have at
 * most 16 different values, none above 254. Any other position is unknown. */
bool appraiser_accepts(const Game *game, Problem *problem);

/* A finished game is worth 0, a half or 1, and has no moves. Resignations are no part of it. */
Appraisal appraise(Appraiser *appraiser, const Game *game, const AppraisalQuestion *question);
void appraisal_clear(Appraisal *appraisal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Appraisal, appraisal_clear)

/* The mover's best move with either token of a hand, whose value is the position's after that
 * draw. NULL when the appraisal has no move for them. */
const RatedMove *appraisal_best(const Appraisal *appraisal, Player mover, Hand hand);
