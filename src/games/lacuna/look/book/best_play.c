/* Values are computed as the table is made. Those of the built-in rule sets take too long for that,
 * so they are quoted. The tests prove quick's again, as `--prove` does, and the benchmark measures
 * the others. */
#include "games/lacuna/look/book/best_play.h"

#include "games/lacuna/look/book/facts.h"
#include "games/lacuna/notation.h"
#include "games/lacuna/solver/solver.h"
#include "print/tables/tables.h"

#include <math.h>

/* A longer game is not even tried. */
typedef struct {
    int most_tokens;
    int64_t work;
} ProofEffort;

static const ProofEffort AT_ONCE = {8, 200000};
static const ProofEffort ON_REQUEST = {14, 20000000};

static const Citation FROM_SOLVER = {
    "b", "leadlight solve --rules quick",
    "`leadlight solve --rules quick`. With `--prove`, `leadlight tables` works it out afresh"};

static const Citation FROM_EXPERTS = {
    "a", "scripts/bench lacuna-balance",
    "the program’s benchmark. The margin is that of a 95% interval"};

static const double QUICK_VALUE = 0.514676;
static const struct {
    int token;
    const char *move;
    double value;
} QUICK_OPENINGS[] = {{2, "A B", 0.220456}, {3, "A B L", 0.459840}, {4, "A B K L", 1}};

/* Too large to solve, so measured. */
static const struct {
    const char *rules;
    double share;
    const char *method;
} EXPERTS_SHARES[] = {
    {"standard", 0.638, "275 games between computer experts, ±\u00a05.2%"},
    {"tempered", 0.554, "400 games between computer experts, ±\u00a04.6%"},
};

static Appraisal prove(const Game *game, ProofEffort effort) {
    const TokenBag bag = lacuna_tokens_that_fit(game);
    if (token_bag_total(&bag) > effort.most_tokens) {
        return (Appraisal){0};
    }
    g_autoptr(Appraiser) appraiser = appraiser_new((SolverBudget){.work = effort.work});
    return appraise(appraiser, game, &(AppraisalQuestion){0});
}

static Appraisal prove_start(const RuleSet *rules, bool on_request) {
    g_autoptr(Game) start = lacuna_new(rules);
    return prove(start, on_request ? ON_REQUEST : AT_ONCE);
}

int best_play_percent(const Game *game) {
    g_auto(Appraisal) found = prove(game, AT_ONCE);
    return found.certainty == VALUE_EXACT ? (int)lround(100 * found.value) : -1;
}

static Fact share(double value, const Citation *source) {
    return (Fact){.number = (int)lround(value * WHOLE_SHARE), .source = source};
}

static Fact share_found(const Appraisal *found) {
    return found->certainty == VALUE_EXACT ? share(found->value, NULL) : (Fact){.missing = true};
}

enum { FEWEST_ANCHORS = 5 };

static const FactColumn SMALL_BOARD_COLUMNS[] = {
    {"tokens", "Tokens, as value × count", FACT_TOKENS, BASIS_GIVEN},
    {"anchors_5", "5 anchors", FACT_SHARE, BASIS_COMPUTED},
    {"anchors_6", "6 anchors", FACT_SHARE, BASIS_COMPUTED},
    {"anchors_7", "7 anchors", FACT_SHARE, BASIS_COMPUTED},
    {"anchors_8", "8 anchors", FACT_SHARE, BASIS_COMPUTED},
    {"anchors_9", "9 anchors", FACT_SHARE, BASIS_COMPUTED},
    {"anchors_10", "10 anchors", FACT_SHARE, BASIS_COMPUTED},
};

static void fill_small_boards(FactTable *table, const FactQuery *query G_GNUC_UNUSED) {
    static const char *const BAGS[] = {"2x2 3x1",     "2x2 3x2",     "2x3 3x2",    "2x3 3x3",
                                       "2x3 3x2 4x1", "2x3 3x3 4x1", "2x4 3x3 4x1"};
    for (size_t i = 0; i < G_N_ELEMENTS(BAGS); i++) {
        RuleSet rules = rules_default(GAME_LACUNA);
        token_bag_parse(BAGS[i], &rules.tokens, NULL);
        Fact row[G_N_ELEMENTS(SMALL_BOARD_COLUMNS)] = {{.text = g_strdup(BAGS[i])}};
        for (int column = 1; column < (int)G_N_ELEMENTS(row); column++) {
            rules.anchors = FEWEST_ANCHORS + column - 1;
            g_auto(Appraisal) found = prove_start(&rules, false);
            row[column] = share_found(&found);
        }
        fact_table_add_row(table, row);
    }
}

const FactTopic FACTS_OF_SMALL_BOARDS = {"small-boards", GAME_LACUNA, SMALL_BOARD_COLUMNS,
                                         G_N_ELEMENTS(SMALL_BOARD_COLUMNS), fill_small_boards};

static bool plays_as(const RuleSet *rules, const char *name) {
    RuleSet named;
    return rules_built_in(name, &named, NULL) && rules->anchors == named.anchors &&
           token_bags_equal(&rules->tokens, &named.tokens);
}

/* The built-in rule sets, and then any house rules that were asked about. */
static GArray *rule_sets_to_compare(const FactQuery *query) {
    GArray *rule_sets = tables_rule_sets(GAME_LACUNA, NULL);
    for (int i = 0; i < query->count; i++) {
        bool is_new = true;
        for (guint known = 0; known < rule_sets->len; known++) {
            is_new &=
                !plays_as(&query->rule_sets[i], g_array_index(rule_sets, RuleSet, known).name);
        }
        g_array_append_vals(rule_sets, &query->rule_sets[i], is_new);
    }
    return rule_sets;
}

static const FactColumn FAIRNESS_COLUMNS[] = {
    {"rules", "Rule set", FACT_TEXT, BASIS_GIVEN},
    {"value", "First player’s share", FACT_SHARE, BASIS_COMPUTED},
    {"method", "From", FACT_TEXT, BASIS_GIVEN},
};

static void add_fairness(FactTable *table, const RuleSet *rules, bool on_request) {
    g_auto(Appraisal) found = prove_start(rules, on_request);
    Fact value = share_found(&found);
    const char *method = "Best play on both sides";
    if (value.missing && plays_as(rules, "quick")) {
        value = share(QUICK_VALUE, &FROM_SOLVER);
    }
    for (size_t i = 0; value.missing && i < G_N_ELEMENTS(EXPERTS_SHARES); i++) {
        if (plays_as(rules, EXPERTS_SHARES[i].rules)) {
            value = share(EXPERTS_SHARES[i].share, &FROM_EXPERTS);
            method = EXPERTS_SHARES[i].method;
        }
    }
    if (value.missing) {
        method =
            rules->tokens.any ? "With no bag there is no last move" : "Too large to solve here";
    }
    const Fact row[] = {facts_rules_name(rules), value, {.text = g_strdup(method)}};
    fact_table_add_row(table, row);
}

static void fill_fairness(FactTable *table, const FactQuery *query) {
    g_autoptr(GArray) rule_sets = rule_sets_to_compare(query);
    for (guint i = 0; i < rule_sets->len; i++) {
        add_fairness(table, &g_array_index(rule_sets, RuleSet, i), query->prove);
    }
}

const FactTopic FACTS_OF_FAIRNESS = {"fairness", GAME_LACUNA, FAIRNESS_COLUMNS,
                                     G_N_ELEMENTS(FAIRNESS_COLUMNS), fill_fairness};

static const FactColumn OPENING_COLUMNS[] = {
    {"rules", "Rule set", FACT_TEXT, BASIS_GIVEN},
    {"token", "Token", FACT_NUMBER, BASIS_GIVEN},
    {"move", "A best first move", FACT_TEXT, BASIS_COMPUTED},
    {"value", "First player’s share", FACT_SHARE, BASIS_COMPUTED},
};

/* Takes ownership of the move. */
static void add_opening(FactTable *table, const RuleSet *rules, int token, char *move, Fact value) {
    const Fact row[] = {
        facts_rules_name(rules), fact_number(token), {.text = move, .source = value.source}, value};
    fact_table_add_row(table, row);
}

static void add_openings(FactTable *table, const RuleSet *rules, bool on_request) {
    g_auto(Appraisal) found = prove_start(rules, on_request);
    if (found.certainty == VALUE_EXACT) {
        for (guint i = 0; i < found.moves->len; i++) {
            const RatedMove *best = &g_array_index(found.moves, RatedMove, i);
            add_opening(table, rules, best->move.strand_count, lacuna_move_text(&best->move, false),
                        share(best->value, NULL));
        }
    } else if (plays_as(rules, "quick")) {
        for (size_t i = 0; i < G_N_ELEMENTS(QUICK_OPENINGS); i++) {
            add_opening(table, rules, QUICK_OPENINGS[i].token, g_strdup(QUICK_OPENINGS[i].move),
                        share(QUICK_OPENINGS[i].value, &FROM_SOLVER));
        }
    }
}

static void fill_openings(FactTable *table, const FactQuery *query) {
    g_autoptr(GArray) rule_sets = rule_sets_to_compare(query);
    for (guint i = 0; i < rule_sets->len; i++) {
        add_openings(table, &g_array_index(rule_sets, RuleSet, i), query->prove);
    }
}

const FactTopic FACTS_OF_OPENINGS = {"openings", GAME_LACUNA, OPENING_COLUMNS,
                                     G_N_ELEMENTS(OPENING_COLUMNS), fill_openings};
