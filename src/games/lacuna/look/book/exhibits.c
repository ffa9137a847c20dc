/* What any template can say of Lacuna's rules and positions. */
#include "base/words.h"
#include "games/lacuna/anchors.h"
#include "games/lacuna/lacuna.h"
#include "games/lacuna/look/book/best_play.h"
#include "games/lacuna/look/book/facts.h"
#include "print/exhibit/exhibit.h"

static const TokenBag *bag_of(const Composer *composer) {
    return &composer_rules(composer, GAME_LACUNA)->tokens;
}

VALUE(get_lacuna_rules) {
    return rules_describe(composer_rules(composer, GAME_LACUNA));
}

VALUE(get_anchors) {
    return value_of_number(composer_rules(composer, GAME_LACUNA)->anchors);
}

VALUE(get_last_anchor) {
    return g_strdup(anchor_name(composer_rules(composer, GAME_LACUNA)->anchors - 1).text);
}

VALUE(get_tokens) {
    return value_of_number(bag_of(composer)->any ? 0 : token_bag_total(bag_of(composer)));
}

VALUE(get_tokens_of) {
    gint64 value = 0;
    if (!value_number(arguments[0], &value, problem)) {
        return NULL;
    }
    return value_of_number(value >= 0 && value <= MAX_ANCHORS ? bag_of(composer)->count[value] : 0);
}

VALUE(get_bag) {
    g_autoptr(GPtrArray) heaps = g_ptr_array_new_with_free_func(g_free);
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        const int count = bag_of(composer)->count[value];
        if (count > 0) {
            g_autofree char *words = words_of_number(count);
            g_ptr_array_add(heaps, g_strdup_printf("%s marked %d", words, value));
        }
    }
    g_ptr_array_add(heaps, NULL);
    return words_join((const char *const *)heaps->pdata, "and");
}

POSITION_NUMBER(get_first_score, GAME_LACUNA, lacuna_score(game, PLAYER_FIRST))
POSITION_NUMBER(get_second_score, GAME_LACUNA, lacuna_score(game, PLAYER_SECOND))
POSITION_NUMBER(get_slack, GAME_LACUNA, lacuna_slack(game))
POSITION_NUMBER(get_widest, GAME_LACUNA, lacuna_widest_region(game))

VALUE(get_first_share) {
    const Game *game = composer_position(composer, GAME_LACUNA, problem);
    const int percent = game ? best_play_percent(game) : -1;
    if (game && percent < 0) {
        problem_set(problem, PROBLEM_TEMPLATE,
                    "this position is too far from the end to solve as a page is made");
    }
    return percent < 0 ? NULL : value_of_number(percent);
}

static bool compose_lacuna_example(Composer *composer, const Directive *directive,
                                   Problem *problem G_GNUC_UNUSED) {
    composer_add_game(composer, directive_argument(directive),
                      facts_lacuna_example(composer_rules(composer, GAME_LACUNA)));
    return true;
}

static VertexId anchor_named(const Game *game, const char *name) {
    const VertexId anchor = anchor_from_name(name);
    return anchor < game->rules.anchors ? anchor : NO_VERTEX;
}

static const DirectiveType DIRECTIVES[] = {
    {"lacuna-example", ARGUMENT_NEEDED, false, NULL, compose_lacuna_example, NULL},
    {0},
};

static const ValueType VALUES[] = {
    {"lacuna_rules", 0, get_lacuna_rules},
    {"anchors", 0, get_anchors},
    {"last_anchor", 0, get_last_anchor},
    {"tokens", 0, get_tokens},
    {"tokens_of", 1, get_tokens_of},
    {"bag", 0, get_bag},
    {"first_score", 0, get_first_score},
    {"second_score", 0, get_second_score},
    {"first_share", 0, get_first_share},
    {"slack", 0, get_slack},
    {"widest", 0, get_widest},
    {0},
};

const ExhibitPart LACUNA_EXHIBITS = {{DIRECTIVES, VALUES, NULL}, .vertex_named = anchor_named};
