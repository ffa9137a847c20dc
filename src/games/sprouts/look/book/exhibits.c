/* What any template can say of the rules and positions of Sprouts. */
#include "games/sprouts/endings.h"
#include "print/exhibit/exhibit.h"

VALUE(get_spots) {
    return value_of_number(composer_rules(composer, GAME_SPROUTS)->spots);
}

VALUE(get_misere) {
    return value_of_number(composer_rules(composer, GAME_SPROUTS)->misere);
}

VALUE(get_sprouts_rules) {
    return rules_describe(composer_rules(composer, GAME_SPROUTS));
}

POSITION_NUMBER(get_lives, GAME_SPROUTS, sprouts_lives(game))

static const Game *finished_sprouts(const Composer *composer, Problem *problem) {
    const Game *game = composer_position(composer, GAME_SPROUTS, problem);
    if (game && !game_is_over(game)) {
        problem_set(problem, PROBLEM_TEMPLATE, "only a finished game has survivors and pharisees");
        return NULL;
    }
    return game;
}

VALUE(get_survivors) {
    const Game *game = finished_sprouts(composer, problem);
    return game ? value_of_number(sprouts_census(game).survivor_count) : NULL;
}

VALUE(get_pharisees) {
    const Game *game = finished_sprouts(composer, problem);
    return game ? value_of_number(sprouts_census(game).pharisee_count) : NULL;
}

static void set_spot_list(Composer *composer, const char *name, const VertexSet *spots) {
    g_autoptr(GString) list = g_string_new(NULL);
    for (VertexId spot = vertex_set_next(spots, 0); spot != NO_VERTEX;
         spot = vertex_set_next(spots, spot + 1)) {
        g_string_append_printf(list, "%s%d", list->len > 0 ? ", " : "", spot + 1);
    }
    composer_set(composer, name, list->str);
}

static bool compose_sprouts_example(Composer *composer, const Directive *directive,
                                    Problem *problem) {
    RuleSet rules = *composer_rules(composer, GAME_SPROUTS);
    if (!composer_number(composer, directive, "spots", 1, MAX_START_SPOTS, &rules.spots, problem)) {
        return false;
    }
    const int most = sprouts_most_moves(rules.spots);
    int moves = most;
    if (!composer_number(composer, directive, "moves", sprouts_fewest_moves(rules.spots), most,
                         &moves, problem)) {
        return false;
    }
    Game *game = sprouts_game_lasting(&rules, moves);
    const SproutsCensus census = sprouts_census(game);
    set_spot_list(composer, "survivor_spots", &census.survivors);
    set_spot_list(composer, "guard_spots", &census.guards);
    set_spot_list(composer, "pharisee_spots", &census.pharisees);
    composer_add_game(composer, directive_argument(directive), game);
    return true;
}

static const DirectiveType DIRECTIVES[] = {
    {"sprouts-example", ARGUMENT_NEEDED, false, KEYS("spots", "moves"), compose_sprouts_example,
     NULL},
    {0},
};

static const ValueType VALUES[] = {
    {"spots", 0, get_spots},
    {"misere", 0, get_misere},
    {"sprouts_rules", 0, get_sprouts_rules},
    {"lives", 0, get_lives},
    {"survivors", 0, get_survivors},
    {"pharisees", 0, get_pharisees},
    {0},
};

const ExhibitPart SPROUTS_EXHIBITS = {.vocabulary = {DIRECTIVES, VALUES, NULL}};
