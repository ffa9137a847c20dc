#include "games/lacuna/solver/solver.h"

#include "games/lacuna/solver/rating.h"

#include <string.h>

/* Of the memory, in sixteenths. The rest is for lists of moves. */
enum { MEMO_SHARE = 12, SHAPES_SHARE = 3, SHARES = 16 };

/* Roughly how many times the work grows with each further turn. */
enum { PROOF_GROWTH = 3, ESTIMATE_GROWTH = 4 };

struct Appraiser {
    SolverBudget budget;
    DrawSearch search;
};

Appraiser *appraiser_new(SolverBudget budget) {
    Appraiser *appraiser = g_new0(Appraiser, 1);
    appraiser->budget = budget;
    if (budget.memory_bytes == 0) {
        appraiser->budget.memory_bytes = SOLVER_DEFAULT_MEMORY;
    }
    return appraiser;
}

void appraiser_free(Appraiser *appraiser) {
    if (appraiser) {
        draw_search_clear(&appraiser->search);
        g_free(appraiser);
    }
}

void appraisal_clear(Appraisal *appraisal) {
    g_clear_pointer(&appraisal->moves, g_array_unref);
}

static bool find_kinds(const TokenBag *bag, TokenKinds *kinds) {
    *kinds = (TokenKinds){0};
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        if (bag->count[value] > 0) {
            if (kinds->count == MAX_KINDS || value > MAX_KIND_VALUE) {
                return false;
            }
            kinds->values[kinds->count++] = value;
        }
    }
    return !bag->any;
}

bool appraiser_accepts(const Game *game, Problem *problem) {
    const TokenBag bag = lacuna_tokens_that_fit(game);
    TokenKinds kinds;
    if (bag.any) {
        return problem_set(problem, PROBLEM_USAGE,
                           "with no bag the game never ends, so it has no value; give it ⟦tokens⟧ "
                           "such as \"2x3 3x3\"");
    }
    return find_kinds(&bag, &kinds) ||
           problem_set(problem, PROBLEM_USAGE,
                       "the solver takes at most %d different token values, and none above %d",
                       MAX_KINDS, MAX_KIND_VALUE);
}

static void renew_shapes(Appraiser *appraiser, TokenKinds kinds) {
    DrawSearch *search = &appraiser->search;
    shapes_free(search->shapes);
    search->shapes =
        shapes_new(&kinds, &search->meter, appraiser->budget.memory_bytes / SHARES * SHAPES_SHARE);
}

/* The kinds are the whole game's where they can be, so that one memo serves all its positions. */
static bool prepare(Appraiser *appraiser, const Game *game, const TokenBag *bag) {
    DrawSearch *search = &appraiser->search;
    TokenKinds kinds;
    if (!find_kinds(&game->rules.tokens, &kinds) && !find_kinds(bag, &kinds)) {
        return false;
    }
    if (!search->shapes || memcmp(&kinds, &search->shapes->kinds, sizeof kinds) != 0) {
        memo_clear(&search->memo);
        search->memo = memo_new(appraiser->budget.memory_bytes / SHARES * MEMO_SHARE);
        renew_shapes(appraiser, kinds);
    }
    return true;
}

/* When the shapes fill their memory they are dropped, and the search goes on from its memo, for as
 * long as each try adds to that. */
static Appraisal rate_with_room(Appraiser *appraiser, const Game *game,
                                const AppraisalQuestion *question, int depth) {
    DrawSearch *search = &appraiser->search;
    for (bool is_first = true;; is_first = false) {
        const int64_t stored = search->memo.stored;
        search->too_wide = false;
        Appraisal appraisal = rate_position(search, game, question, depth);
        if (!shapes_are_full(search->shapes)) {
            return appraisal;
        }
        renew_shapes(appraiser, search->shapes->kinds);
        if (search->meter.exhausted || (!is_first && search->memo.stored == stored)) {
            return appraisal;
        }
        appraisal_clear(&appraisal);
    }
}

/* Looks one turn further each time, while the work that is left is likely to be enough. */
static Appraisal estimate(Appraiser *appraiser, const Game *game,
                          const AppraisalQuestion *question) {
    Meter *meter = &appraiser->search.meter;
    meter_start(meter, &(SolverBudget){0});
    Appraisal best = rate_with_room(appraiser, game, question, 1);
    meter_start(meter, &appraiser->budget);
    int64_t cost = 0;
    for (int depth = 2; depth <= token_bag_total(question->bag) &&
                        meter->spent + ESTIMATE_GROWTH * cost < meter->limit;
         depth++) {
        const int64_t before = meter->spent;
        Appraisal deeper = rate_with_room(appraiser, game, question, depth);
        if (deeper.certainty == VALUE_UNKNOWN) {
            appraisal_clear(&deeper);
            break;
        }
        appraisal_clear(&best);
        best = deeper;
        cost = meter->spent - before;
    }
    return best;
}

static bool may_be_proved(const TokenBag *bag, SolverBudget budget) {
    int64_t work = budget.work;
    for (int turn = token_bag_total(bag); turn > 0; turn--) {
        work /= PROOF_GROWTH;
    }
    return budget.work == 0 || work > 0;
}

Appraisal appraise(Appraiser *appraiser, const Game *game, const AppraisalQuestion *question) {
    const TokenBag left = lacuna_tokens_that_fit(game);
    AppraisalQuestion asked = *question;
    asked.bag = question->bag ? question->bag : &left;
    if (!prepare(appraiser, game, asked.bag)) {
        return (Appraisal){.moves = g_array_new(FALSE, FALSE, sizeof(RatedMove))};
    }
    if (!asked.may_estimate || may_be_proved(asked.bag, appraiser->budget)) {
        meter_start(&appraiser->search.meter, &appraiser->budget);
        Appraisal proved = rate_with_room(appraiser, game, &asked, TO_THE_END);
        if (proved.certainty == VALUE_EXACT || !asked.may_estimate) {
            return proved;
        }
        appraisal_clear(&proved);
    }
    return estimate(appraiser, game, &asked);
}

const RatedMove *appraisal_best(const Appraisal *appraisal, Player mover, Hand hand) {
    const double sign = mover == PLAYER_FIRST ? 1 : -1;
    const RatedMove *best = NULL;
    for (guint i = 0; i < appraisal->moves->len; i++) {
        const RatedMove *rated = &g_array_index(appraisal->moves, RatedMove, i);
        const int value = rated->move.strand_count;
        if ((value == hand.tokens[0] || value == hand.tokens[1]) &&
            (!best || sign * (rated->value - best->value) > VALUE_TOLERANCE)) {
            best = rated;
        }
    }
    return best;
}
