/* Sprouts by the number of spots, and by the length of a game. The counts are taken from games
 * that the engine plays out. */
#include "print/tables/facts.h"
#include "games/sprouts/endings.h"
#include "games/sprouts/notation.h"
#include "games/sprouts/solver/solver.h"

#include <string.h>

enum {
    LISTED_SPOTS = 20,
    /* The solver reaches these in a tenth of a second. */
    SOLVED_NORMAL = 11,
    SOLVED_MISERE = 8,
    PUBLISHED_NORMAL = 62,
    MOST_LENGTHS = 12,
};

static const Citation NORMAL_SOURCE = {
    "a", "arXiv:2511.10339",
    "arXiv:2511.10339 (2025), *Massively Parallel Proof-Number Search for Impartial Games and "
    "Beyond*, by T. Čížek, M. Balko and M. Schmid"};

static const Citation MISERE_SOURCE = {
    "b", "OEIS A164950", "*The On-Line Encyclopedia of Integer Sequences*, entry A164950"};

static Fact quoted_winner(const RuleSet *rules) {
    static const char MISERE_FIRST_PLAYER[] = "WLLLWWLLLWWWLLLWWWLL";
    const int spots = rules->spots;
    if (spots > (rules->misere ? (int)strlen(MISERE_FIRST_PLAYER) : PUBLISHED_NORMAL)) {
        return (Fact){.missing = true};
    }
    const bool first_wins = rules->misere ? MISERE_FIRST_PLAYER[spots - 1] == 'W' : spots % 6 >= 3;
    return (Fact){.number = first_wins ? PLAYER_FIRST : PLAYER_SECOND,
                  .source = rules->misere ? &MISERE_SOURCE : &NORMAL_SOURCE};
}

static Fact best_play_winner(Solver *solver, RuleSet rules, bool misere) {
    rules.misere = misere;
    g_autoptr(Game) game = sprouts_new(&rules);
    const bool is_quick = rules.spots <= (misere ? SOLVED_MISERE : SOLVED_NORMAL);
    const Player winner = is_quick ? solver_winner(solver, game) : NOBODY;
    return winner == NOBODY ? quoted_winner(&rules) : fact_number((int)winner);
}

static const FactColumn SPOTS_COLUMNS[] = {
    {"spots", "Spots", FACT_NUMBER, BASIS_GIVEN},
    {"lives", "Lives", FACT_NUMBER, BASIS_PROVED},
    {"shortest", "Shortest game", FACT_NUMBER, BASIS_PROVED},
    {"longest", "Longest game", FACT_NUMBER, BASIS_PROVED},
    {"survivors", "Survivors", FACT_RANGE, BASIS_PROVED},
    {"pharisees", "Pharisees", FACT_RANGE, BASIS_PROVED},
    {"normal_winner", "Winner, normal", FACT_WINNER, BASIS_COMPUTED},
    {"misere_winner", "Winner, misère", FACT_WINNER, BASIS_COMPUTED},
    {"shortest_example", "A shortest game", FACT_GAME, BASIS_COMPUTED},
    {"longest_example", "A longest game", FACT_GAME, BASIS_COMPUTED},
};

static void add_spots_row(FactTable *table, const RuleSet *rules, Solver *normal, Solver *misere) {
    g_autoptr(Game) start = sprouts_new(rules);
    Game *shortest = sprouts_shortest_game(rules);
    Game *longest = sprouts_longest_game(rules);
    const SproutsCensus soonest = sprouts_census(shortest);
    const SproutsCensus latest = sprouts_census(longest);
    const Fact row[G_N_ELEMENTS(SPOTS_COLUMNS)] = {
        fact_number(rules->spots),
        fact_number(sprouts_lives(start)),
        fact_number(shortest->move_count),
        fact_number(longest->move_count),
        fact_range(latest.survivor_count, soonest.survivor_count),
        fact_range(soonest.pharisee_count, latest.pharisee_count),
        best_play_winner(normal, *rules, false),
        best_play_winner(misere, *rules, true),
        {.game = shortest},
        {.game = longest},
    };
    fact_table_add_row(table, row);
}

/* The first few, and then the rule set's own number if that is greater. */
static void fill_by_spots(FactTable *table, const FactQuery *query) {
    g_autoptr(Solver) normal = solver_new((SolverBudget){0});
    g_autoptr(Solver) misere = solver_new((SolverBudget){0});
    RuleSet rules = query->rule_sets[0];
    for (rules.spots = 1; rules.spots <= MIN(LISTED_SPOTS, query->most_rows); rules.spots++) {
        add_spots_row(table, &rules, normal, misere);
    }
    if (query->rule_sets[0].spots > LISTED_SPOTS && query->most_rows > LISTED_SPOTS) {
        add_spots_row(table, &query->rule_sets[0], normal, misere);
    }
}

static const FactTopic FACTS_BY_SPOTS = {"spots", GAME_SPROUTS, SPOTS_COLUMNS,
                                         G_N_ELEMENTS(SPOTS_COLUMNS), fill_by_spots};

static const FactColumn LENGTH_COLUMNS[] = {
    {"spots", "Spots", FACT_NUMBER, BASIS_GIVEN},
    {"moves", "Moves", FACT_NUMBER, BASIS_GIVEN},
    {"final_spots", "Spots at the end", FACT_NUMBER, BASIS_PROVED},
    {"survivors", "Survivors", FACT_NUMBER, BASIS_PROVED},
    {"guards", "Guards", FACT_NUMBER, BASIS_PROVED},
    {"pharisees", "Pharisees", FACT_NUMBER, BASIS_PROVED},
    {"normal_winner", "Winner, normal", FACT_WINNER, BASIS_PROVED},
    {"misere_winner", "Winner, misère", FACT_WINNER, BASIS_PROVED},
    {"example", "A game of this length", FACT_GAME, BASIS_COMPUTED},
};

static void add_length_row(FactTable *table, const RuleSet *rules, int moves) {
    Game *game = sprouts_game_lasting(rules, moves);
    const SproutsCensus census = sprouts_census(game);
    const Player last = player_other(game_to_move(game));
    const Fact row[G_N_ELEMENTS(LENGTH_COLUMNS)] = {
        fact_number(rules->spots),
        fact_number(game->move_count),
        fact_number(game->map->vertex_count),
        fact_number(census.survivor_count),
        fact_number(census.guard_count),
        fact_number(census.pharisee_count),
        fact_number((int)last),
        fact_number((int)player_other(last)),
        {.game = game},
    };
    fact_table_add_row(table, row);
}

/* Every length; or when there are many, those at each end of the range. */
static void fill_by_length(FactTable *table, const FactQuery *query) {
    const RuleSet *rules = &query->rule_sets[0];
    const int fewest = sprouts_fewest_moves(rules->spots);
    const int most = sprouts_most_moves(rules->spots);
    for (int moves = fewest; moves <= most; moves++) {
        if (MIN(moves - fewest, most - moves) < MOST_LENGTHS / 2) {
            add_length_row(table, rules, moves);
        }
    }
}

static const FactTopic FACTS_BY_LENGTH = {"lengths", GAME_SPROUTS, LENGTH_COLUMNS,
                                          G_N_ELEMENTS(LENGTH_COLUMNS), fill_by_length};

static char *club_record(const Game *game) {
    g_auto(GStrv) texts = sprouts_game_texts(game);
    g_autofree char *moves = g_strjoinv(" ", texts);
    return g_strdup_printf("%d%c %s", game->rules.spots, game->rules.misere ? '-' : '+', moves);
}

static const FactTopic *const TOPICS[] = {&FACTS_BY_SPOTS, &FACTS_BY_LENGTH, NULL};

const TablesPart SPROUTS_TABLES = {TOPICS, .game_line = club_record};
