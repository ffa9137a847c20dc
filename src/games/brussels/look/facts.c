/* Brussels Sprouts by the number of crosses, and move by move. The counts are taken from games that
 * the engine plays out. */
#include "print/tables/facts.h"
#include "engine/play/play.h"
#include "games/brussels/notation.h"

enum { LISTED_CROSSES = 12, MOST_LISTED_MOVES = 24, EXAMPLE_SEED = 1967 };

static Game *any_game(const RuleSet *rules) {
    Random random = random_new(EXAMPLE_SEED, 0);
    return play_game(rules, SKILL_RANDOM, SKILL_RANDOM, &random);
}

static const FactColumn CROSSES_COLUMNS[] = {
    {"crosses", "Crosses", FACT_NUMBER, BASIS_GIVEN},
    {"free_arms", "Free arms", FACT_NUMBER, BASIS_PROVED},
    {"moves", "Moves", FACT_NUMBER, BASIS_PROVED},
    {"vertices", "Vertices at the end", FACT_NUMBER, BASIS_PROVED},
    {"edges", "Edges at the end", FACT_NUMBER, BASIS_PROVED},
    {"regions", "Regions at the end", FACT_NUMBER, BASIS_PROVED},
    {"winner", "Winner", FACT_WINNER, BASIS_PROVED},
    {"example", "A whole game", FACT_GAME, BASIS_COMPUTED},
};

static void add_crosses_row(FactTable *table, const RuleSet *rules) {
    Game *game = any_game(rules);
    const Fact row[G_N_ELEMENTS(CROSSES_COLUMNS)] = {
        fact_number(rules->spots),           fact_number(brussels_lives(game)),
        fact_number(game->move_count),       fact_number(game->map->vertex_count),
        fact_number(game->map->edge_count),  fact_number(game_region_count(game)),
        fact_number((int)game_leader(game)), {.game = game},
    };
    fact_table_add_row(table, row);
}

/* The first few, and then the rule set's own number if that is greater. */
static void fill_by_crosses(FactTable *table, const FactQuery *query) {
    RuleSet rules = query->rule_sets[0];
    for (rules.spots = 1; rules.spots <= MIN(LISTED_CROSSES, query->most_rows); rules.spots++) {
        add_crosses_row(table, &rules);
    }
    if (query->rule_sets[0].spots > LISTED_CROSSES && query->most_rows > LISTED_CROSSES) {
        add_crosses_row(table, &query->rule_sets[0]);
    }
}

static const FactTopic BY_CROSSES = {"crosses", GAME_BRUSSELS, CROSSES_COLUMNS,
                                     G_N_ELEMENTS(CROSSES_COLUMNS), fill_by_crosses};

static const FactColumn PROGRESS_COLUMNS[] = {
    {"move", "Move", FACT_NUMBER, BASIS_GIVEN},
    {"notation", "Line", FACT_TEXT, BASIS_COMPUTED},
    {"free_arms", "Free arms", FACT_NUMBER, BASIS_PROVED},
    {"vertices", "Vertices", FACT_NUMBER, BASIS_PROVED},
    {"edges", "Edges", FACT_NUMBER, BASIS_PROVED},
    {"regions", "Regions", FACT_NUMBER, BASIS_COMPUTED},
    {"pieces", "Pieces", FACT_NUMBER, BASIS_COMPUTED},
};

/* Every move of one game; or when there are many, those at each end. */
static void fill_by_move(FactTable *table, const FactQuery *query) {
    g_autoptr(Game) whole = any_game(&query->rule_sets[0]);
    g_auto(GStrv) texts = brussels_game_texts(whole);
    for (int moves = 0; moves <= whole->move_count; moves++) {
        if (MIN(moves, whole->move_count - moves) < MOST_LISTED_MOVES / 2) {
            g_autoptr(Game) game = game_after(whole, moves);
            const Fact row[G_N_ELEMENTS(PROGRESS_COLUMNS)] = {
                fact_number(moves),
                {.missing = moves == 0, .text = moves > 0 ? g_strdup(texts[moves - 1]) : NULL},
                fact_number(brussels_lives(game)),
                fact_number(game->map->vertex_count),
                fact_number(game->map->edge_count),
                fact_number(game_region_count(game)),
                fact_number(game->map->piece_count),
            };
            fact_table_add_row(table, row);
        }
    }
}

static const FactTopic BY_MOVE = {"progress", GAME_BRUSSELS, PROGRESS_COLUMNS,
                                  G_N_ELEMENTS(PROGRESS_COLUMNS), fill_by_move};

/* The first move tells a reader how many crosses there are. */
static char *game_line(const Game *game) {
    g_auto(GStrv) texts = brussels_game_texts(game);
    g_autofree char *moves = g_strjoinv(" ", texts);
    return g_strconcat("Game: Brussels\n", moves, NULL);
}

static const FactTopic *const TOPICS[] = {&BY_CROSSES, &BY_MOVE, NULL};

const TablesPart BRUSSELS_TABLES = {TOPICS, .game_line = game_line};
