/* Lacuna by rule set, and turn by turn. The counts depend on which tokens are played, so each is
 * given for one game that the engine plays, beside the bounds that hold for every game. */
#include "print/tables/facts.h"
#include "engine/play/play.h"
#include "games/lacuna/lacuna.h"
#include "games/lacuna/look/book/best_play.h"
#include "games/lacuna/look/book/facts.h"

enum { EXAMPLE_SEED = 1, UNLIMITED = -1 };

Game *facts_lacuna_example(const RuleSet *rules) {
    Random random = random_new(EXAMPLE_SEED, 0);
    return play_game(rules, SKILL_RANDOM, SKILL_RANDOM, &random);
}

/* The strands of the smallest or the largest tokens that fit the empty circle, so many of them. */
static int strands_of_tokens(const RuleSet *rules, int turns, bool largest) {
    int strands = 0;
    for (int step = 0; step <= rules->anchors - MIN_TOKEN_VALUE; step++) {
        const int value = largest ? rules->anchors - step : MIN_TOKEN_VALUE + step;
        const int taken = rules->tokens.any ? turns : MIN(turns, rules->tokens.count[value]);
        strands += taken * value;
        turns -= taken;
    }
    return strands;
}

static int slack_after(const RuleSet *rules, int turns, int strands) {
    return rules->anchors - 2 - (strands - 2 * turns);
}

static int faces_after(int turns, int strands) {
    return 2 + strands - turns;
}

/* The smallest tokens spend the least slack, and so last the longest. */
static int most_turns(const RuleSet *rules) {
    if (rules->tokens.any) {
        return UNLIMITED;
    }
    int turns = 0;
    int strands = 0;
    for (int value = MIN_TOKEN_VALUE; value <= rules->anchors; value++) {
        for (int left = rules->tokens.count[value];
             left > 0 && slack_after(rules, turns + 1, strands + value) >= 0; left--) {
            turns++;
            strands += value;
        }
    }
    return turns;
}

static const FactColumn TURN_COLUMNS[] = {
    {"rules", "Rule set", FACT_TEXT, BASIS_GIVEN},
    {"turn", "Turn", FACT_NUMBER, BASIS_GIVEN},
    {"vertices", "$V$", FACT_NUMBER, BASIS_PROVED},
    {"edges", "$E$", FACT_RANGE, BASIS_PROVED},
    {"faces", "$F$", FACT_RANGE, BASIS_PROVED},
    {"edge_bound", "$3V - 6$", FACT_NUMBER, BASIS_PROVED},
    {"slack", "Slack", FACT_RANGE, BASIS_PROVED},
    {"example_token", "Token", FACT_NUMBER, BASIS_COMPUTED},
    {"example_edges", "$E$", FACT_NUMBER, BASIS_COMPUTED},
    {"example_faces", "$F$", FACT_NUMBER, BASIS_COMPUTED},
    {"example_slack", "Slack", FACT_NUMBER, BASIS_COMPUTED},
};

static void add_turn_row(FactTable *table, const Game *example, int turn) {
    const RuleSet *rules = &example->rules;
    const int vertices = rules->anchors + turn;
    const int fewest = strands_of_tokens(rules, turn, false);
    const int with_no_slack = 2 * turn + slack_after(rules, 0, 0);
    const int most = MIN(strands_of_tokens(rules, turn, true), with_no_slack);
    g_autoptr(Game) game = game_after(example, MIN(turn, example->move_count));
    const bool played = turn <= example->move_count;
    const int token = played && turn > 0 ? game->moves[turn - 1].edge_count : 0;
    const Fact row[G_N_ELEMENTS(TURN_COLUMNS)] = {
        facts_rules_name(rules),
        fact_number(turn),
        fact_number(vertices),
        fact_range(rules->anchors + fewest, rules->anchors + most),
        fact_range(faces_after(turn, fewest), faces_after(turn, most)),
        fact_number(3 * vertices - 6),
        fact_range(slack_after(rules, turn, most), slack_after(rules, turn, fewest)),
        fact_if(token > 0, token),
        fact_if(played, game->map->edge_count),
        fact_if(played, game->map->face_count),
        fact_if(played, lacuna_slack(game)),
    };
    fact_table_add_row(table, row);
}

static void fill_by_turn(FactTable *table, const FactQuery *query) {
    for (int i = 0; i < query->count; i++) {
        g_autoptr(Game) example = facts_lacuna_example(&query->rule_sets[i]);
        const int last_turn = MAX(most_turns(&example->rules), example->move_count);
        for (int turn = 0; turn <= last_turn; turn++) {
            add_turn_row(table, example, turn);
        }
    }
}

static const FactTopic FACTS_BY_TURN = {"turns", GAME_LACUNA, TURN_COLUMNS,
                                        G_N_ELEMENTS(TURN_COLUMNS), fill_by_turn};

static const FactColumn RULE_SET_COLUMNS[] = {
    {"rules", "Rule set", FACT_TEXT, BASIS_GIVEN},
    {"anchors", "Anchors", FACT_NUMBER, BASIS_GIVEN},
    {"tokens", "Tokens, as value × count", FACT_TOKENS, BASIS_GIVEN},
    {"slack", "Slack at the start", FACT_NUMBER, BASIS_PROVED},
    {"bag_slack", "Slack the bag would spend", FACT_NUMBER, BASIS_PROVED},
    {"most_turns", "Turns at most", FACT_NUMBER, BASIS_PROVED},
};

int facts_bag_slack(const TokenBag *bag) {
    int slack = 0;
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        slack += bag->count[value] * (value - 2);
    }
    return slack;
}

static void fill_by_rule_set(FactTable *table, const FactQuery *query) {
    for (int i = 0; i < query->count; i++) {
        const RuleSet *rules = &query->rule_sets[i];
        g_autoptr(Game) start = lacuna_new(rules);
        const Fact row[G_N_ELEMENTS(RULE_SET_COLUMNS)] = {
            facts_rules_name(rules),
            fact_number(rules->anchors),
            {.text = token_bag_text(&rules->tokens)},
            fact_number(lacuna_slack(start)),
            fact_if(!rules->tokens.any, facts_bag_slack(&rules->tokens)),
            fact_if(!rules->tokens.any, most_turns(rules)),
        };
        fact_table_add_row(table, row);
    }
}

static const FactTopic FACTS_BY_RULE_SET = {"rule-sets", GAME_LACUNA, RULE_SET_COLUMNS,
                                            G_N_ELEMENTS(RULE_SET_COLUMNS), fill_by_rule_set};

static const FactTopic *const TOPICS[] = {&FACTS_BY_TURN,         &FACTS_BY_RULE_SET,
                                          &FACTS_OF_SMALL_BOARDS, &FACTS_OF_FAIRNESS,
                                          &FACTS_OF_OPENINGS,     NULL};

const TablesPart LACUNA_TABLES = {TOPICS, .by_rule_set = true};
