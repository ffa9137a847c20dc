#include "games/sprouts/solver/search.h"

#include "games/sprouts/solver/trees.h"

/* Chosen by the work needed for 7 to 13 spots, which is much the same for values near these. */
enum { WIN_EFFORT_PER_MOVE = 5, PATIENCE_DIVISOR = 4 };

/* The effort of proving what is false. Sums stop short of it. */
static const int64_t NEVER = INT64_C(1) << 60;
static const Effort WON = {0, INT64_C(1) << 60};
static const Effort LOST = {INT64_C(1) << 60, 0};

typedef struct {
    Graph *graph;
    bool misere;
    bool stopped;
} ProofSearch;

typedef struct {
    Node *game;
    int heap;
} Couple;

/* How an option stands, and where to work on it next. */
typedef struct {
    Effort effort;
    Couple next;
    bool for_nimber; /* `next` is a step to one land's nimber, so either result is progress */
} Lead;

/* How a couple stands, from all its options. */
typedef struct {
    Effort effort;
    Lead best;         /* the option that looks the easiest to prove lost */
    int best_index;    /* among the game's own options */
    int64_t runner_up; /* the effort for the next easiest */
} OptionSurvey;

static bool is_proved(Effort effort) {
    return effort.win == 0 || effort.loss == 0;
}

static Outcome outcome_of(Effort proved) {
    return proved.win == 0 ? OUTCOME_WIN : OUTCOME_LOSS;
}

static int64_t add_efforts(int64_t first, int64_t second) {
    return MIN(first + second, NEVER - 1);
}

/* A win means listing the moves and finding a good one; a loss, doing that for each of them. */
static Effort first_guess(const Node *game) {
    int64_t moves = game->moves;
    return (Effort){WIN_EFFORT_PER_MOVE * moves, moves * moves};
}

static ProofAttempt *find_attempt(Couple couple) {
    ProofAttempt *attempt = couple.game->attempts;
    while (attempt && attempt->heap != couple.heap) {
        attempt = attempt->next;
    }
    return attempt;
}

static Effort couple_effort(Couple couple) {
    const Node *game = couple.game;
    if (game->losing_heap != NO_HEAP) {
        return game->losing_heap == couple.heap ? LOST : WON;
    }
    if (game->winning_heaps >> couple.heap & 1) {
        return WON;
    }
    const ProofAttempt *attempt = find_attempt(couple);
    return attempt ? attempt->effort : first_guess(game);
}

static void note_effort(ProofSearch *search, Couple couple, Effort effort) {
    if (effort.win == 0) {
        couple.game->winning_heaps |= UINT32_C(1) << couple.heap;
    } else if (effort.loss == 0) {
        couple.game->losing_heap = (int8_t)couple.heap;
    } else {
        ProofAttempt *attempt = find_attempt(couple);
        if (!attempt) {
            attempt = store_allocate(search->graph->store, sizeof(ProofAttempt));
            *attempt = (ProofAttempt){.next = couple.game->attempts, .heap = couple.heap};
            couple.game->attempts = attempt;
        }
        attempt->effort = effort;
    }
}

static Lead couple_lead(Couple couple) {
    return (Lead){couple_effort(couple), couple, false};
}

/* A nimber is the heap beside which the land is lost, so try the smallest not yet ruled out. */
static Couple nimber_step(ProofSearch *search, Node *land) {
    int heap = 0;
    while (heap < HEAP_LIMIT - 1 && land->winning_heaps >> heap & 1) {
        heap++;
    }
    search->stopped |= land->winning_heaps == UINT32_MAX;
    return (Couple){land, heap};
}

static Lead sum_lead(ProofSearch *search, const Node *sum, int heap) {
    Node *largest = NULL;
    Couple smallest = {0};
    int64_t nimbers_effort = 0;
    for (int i = 0; i < node_member_count(sum); i++) {
        Node *land = sum->key[i];
        if (land->losing_heap != NO_HEAP) {
            heap ^= land->losing_heap;
            continue;
        }
        Node *lesser = largest && land->lives <= largest->lives ? land : largest;
        largest = lesser == land && largest ? largest : land;
        if (lesser) {
            Couple step = nimber_step(search, lesser);
            Effort effort = couple_effort(step);
            nimbers_effort = add_efforts(nimbers_effort, MIN(effort.win, effort.loss));
            smallest = smallest.game && smallest.game->lives <= lesser->lives ? smallest : step;
        }
    }
    if (!largest) {
        return (Lead){.effort = heap == 0 ? LOST : WON};
    }
    if (!smallest.game) {
        return couple_lead((Couple){largest, heap});
    }
    Effort guess = first_guess(largest);
    Effort effort = {add_efforts(guess.win, nimbers_effort),
                     add_efforts(guess.loss, nimbers_effort)};
    return (Lead){effort, smallest, true};
}

/* In misère play the game must be in its simplest form. */
static Lead game_lead(ProofSearch *search, Node *game, int heap) {
    if (search->misere && game->key_size == 0) {
        return (Lead){.effort = WON};
    }
    return game->kind == NODE_SUM && !search->misere ? sum_lead(search, game, heap)
                                                     : couple_lead((Couple){game, heap});
}

static void survey_add(OptionSurvey *survey, Lead lead, int index) {
    survey->effort.loss = add_efforts(survey->effort.loss, lead.effort.win);
    if (lead.effort.loss < survey->effort.win) {
        survey->runner_up = survey->effort.win;
        survey->effort.win = lead.effort.loss;
        survey->best = lead;
        survey->best_index = index;
    } else if (lead.effort.loss < survey->runner_up) {
        survey->runner_up = lead.effort.loss;
    }
}

/* A win needs one option that is lost, and a loss needs them all to be won. */
static OptionSurvey survey_options(ProofSearch *search, Couple couple, Node *const *options,
                                   int count) {
    OptionSurvey survey = {.effort = LOST, .best_index = -1, .runner_up = NEVER};
    for (int heap = 0; heap < couple.heap; heap++) {
        survey_add(&survey, couple_lead((Couple){couple.game, heap}), -1);
    }
    for (int i = 0; i < count && survey.effort.win > 0; i++) {
        survey_add(&survey, game_lead(search, options[i], couple.heap), i);
    }
    search->stopped |= !graph_spend(search->graph, 1 + count / 2);
    return survey;
}

static bool simplify_for_misere(Graph *graph, Node **games, int count) {
    for (int i = 0; i < count; i++) {
        Node *form = trees_misere_form(graph, games[i]);
        if (!form) {
            return false;
        }
        games[i] = form;
    }
    return true;
}

static NodeList *options_to_search(ProofSearch *search, Couple couple) {
    bool fresh = !couple.game->options || !couple.game->attempts;
    /* A land that is asked about a second heap will probably need all its options. */
    const bool may_stop_early = !search->misere && couple.game->winning_heaps == 0;
    NodeList *options = graph_options_unless_won(search->graph, couple.game,
                                                 may_stop_early ? couple.heap : NO_HEAP);
    if (options && search->misere && fresh) {
        if (!simplify_for_misere(search->graph, options->nodes, options->count)) {
            return NULL;
        }
        options->count = nodes_sort_distinct(options->nodes, options->count);
    }
    return options;
}

static void follow(ProofSearch *search, Lead lead, Effort room);

/* Stays with the best option until it looks clearly harder than the next best. The margin saves
 * hopping to and fro between two (Pawlewicz and Lew). */
static void follow_best(ProofSearch *search, const OptionSurvey *survey, Effort limit) {
    int64_t patience = add_efforts(survey->runner_up, survey->runner_up / PATIENCE_DIVISOR + 1);
    Effort room = {.win = limit.loss - survey->effort.loss,
                   .loss = MIN(limit.win, patience) - survey->effort.win};
    follow(search, survey->best, room);
}

/* Works on a couple until it is proved or either effort reaches its limit. */
static void explore(ProofSearch *search, Couple couple, Effort limit) {
    NodeList *options = options_to_search(search, couple);
    search->stopped |= !options && !is_proved(couple_effort(couple));
    while (options && !search->stopped) {
        OptionSurvey survey = survey_options(search, couple, options->nodes, options->count);
        note_effort(search, couple, survey.effort);
        if (is_proved(couple_effort(couple)) || survey.effort.win >= limit.win ||
            survey.effort.loss >= limit.loss) {
            return;
        }
        follow_best(search, &survey, limit);
    }
}

/* `room` is how far each of the lead's efforts may grow. */
static void follow(ProofSearch *search, Lead lead, Effort room) {
    if (search->stopped) {
        return;
    }
    if (lead.for_nimber) {
        room.win = room.loss = MIN(room.win, room.loss);
    }
    g_assert(lead.next.game); /* only a proved lead has nowhere to go */
    Effort effort = couple_effort(lead.next);
    explore(
        search, lead.next,
        (Effort){MIN(effort.win + room.win + 1, NEVER), MIN(effort.loss + room.loss + 1, NEVER)});
}

Outcome search_outcome(Graph *graph, Node *game, bool misere) {
    ProofSearch search = {graph, misere, misere && !simplify_for_misere(graph, &game, 1)};
    while (!search.stopped) {
        Lead lead = game_lead(&search, game, 0);
        if (is_proved(lead.effort)) {
            return outcome_of(lead.effort);
        }
        follow(&search, lead, (Effort){NEVER, NEVER});
    }
    return OUTCOME_UNKNOWN;
}

Outcome search_choice(Graph *graph, Node **games, int count, bool misere, int *choice) {
    ProofSearch search = {graph, misere, misere && !simplify_for_misere(graph, games, count)};
    while (!search.stopped) {
        OptionSurvey survey = survey_options(&search, (Couple){0}, games, count);
        if (is_proved(survey.effort)) {
            *choice = survey.best_index;
            return outcome_of(survey.effort);
        }
        follow_best(&search, &survey, (Effort){NEVER, NEVER});
    }
    return OUTCOME_UNKNOWN;
}

int search_nimber(Graph *graph, Node *game) {
    ProofSearch search = {graph, false, false};
    Node *lands[MAX_PARTS];
    int count = graph_add_parts(lands, 0, game);
    int nimber = 0;
    for (int i = 0; i < count; i++) {
        while (lands[i]->losing_heap == NO_HEAP) {
            follow(&search, couple_lead(nimber_step(&search, lands[i])), (Effort){NEVER, NEVER});
            if (search.stopped) {
                return NIMBER_UNKNOWN;
            }
        }
        nimber ^= lands[i]->losing_heap;
    }
    return nimber;
}
