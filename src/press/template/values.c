/* The values that come from the rule sets, and from the engine's view of the latest position. */
#include "base/words.h"
#include "games/lacuna/anchors.h"
#include "games/lacuna/lacuna.h"
#include "games/sprouts/endings.h"
#include "press/template/tree.h"

static const TokenBag *bag_of(const Composer *composer) {
    return &composer->rules[GAME_LACUNA].tokens;
}

VALUE(get_spots) {
    return value_of_number(composer->rules[GAME_SPROUTS].spots);
}

VALUE(get_misere) {
    return value_of_number(composer->rules[GAME_SPROUTS].misere);
}

VALUE(get_sprouts_rules) {
    return rules_describe(&composer->rules[GAME_SPROUTS]);
}

VALUE(get_lacuna_rules) {
    return rules_describe(&composer->rules[GAME_LACUNA]);
}

VALUE(get_anchors) {
    return value_of_number(composer->rules[GAME_LACUNA].anchors);
}

VALUE(get_last_anchor) {
    return g_strdup(anchor_name(composer->rules[GAME_LACUNA].anchors - 1).text);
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

/* The latest position, if it is of the game that a value needs; GAME_KIND_COUNT for either. */
static const Game *position_of(const Composer *composer, GameKind kind, Problem *problem) {
    const Game *game = composer->position;
    if (!game) {
        problem_set(problem, PROBLEM_TEMPLATE,
                    "this describes the latest figure, and no figure has been shown yet");
    } else if (kind != GAME_KIND_COUNT && game->rules.kind != kind) {
        problem_set(problem, PROBLEM_TEMPLATE, "this belongs to %s, but the latest figure is of %s",
                    game_kind_title(kind), game_kind_title(game->rules.kind));
        return NULL;
    }
    return game;
}

/* Defines a value that is a number worked out from `game`. */
#define POSITION_NUMBER(name, kind, number)                                                        \
    VALUE(name) {                                                                                  \
        const Game *game = position_of(composer, kind, problem);                                   \
        return game ? value_of_number(number) : NULL;                                              \
    }

POSITION_NUMBER(get_moves, GAME_KIND_COUNT, game->move_count)
POSITION_NUMBER(get_vertices, GAME_KIND_COUNT, game->map->vertex_count)
POSITION_NUMBER(get_edges, GAME_KIND_COUNT, game->map->edge_count)
POSITION_NUMBER(get_faces, GAME_KIND_COUNT, game->map->face_count)
POSITION_NUMBER(get_pieces, GAME_KIND_COUNT, game->map->piece_count)
POSITION_NUMBER(get_regions, GAME_KIND_COUNT, game_region_count(game))
POSITION_NUMBER(get_over, GAME_KIND_COUNT, game_is_over(game))
POSITION_NUMBER(get_lives, GAME_SPROUTS, sprouts_lives(game))
POSITION_NUMBER(get_first_score, GAME_LACUNA, lacuna_score(game, PLAYER_FIRST))
POSITION_NUMBER(get_second_score, GAME_LACUNA, lacuna_score(game, PLAYER_SECOND))
POSITION_NUMBER(get_slack, GAME_LACUNA, lacuna_slack(game))
POSITION_NUMBER(get_widest, GAME_LACUNA, lacuna_widest_region(game))

static const Game *finished_sprouts(const Composer *composer, Problem *problem) {
    const Game *game = position_of(composer, GAME_SPROUTS, problem);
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

VALUE(get_last_move) {
    const Game *game = position_of(composer, GAME_KIND_COUNT, problem);
    if (!game) {
        return NULL;
    }
    g_autoptr(Record) record = record_of_game(game_copy(game), NULL, NULL);
    g_auto(GStrv) texts = record_move_texts(record);
    return g_strdup(game->move_count > 0 ? texts[game->move_count - 1] : "");
}

VALUE(get_touching) {
    const Game *game = position_of(composer, GAME_KIND_COUNT, problem);
    VertexSet vertices = {0};
    if (!game || !vertices_named(game, arguments[0], &vertices, problem)) {
        return NULL;
    }
    g_autoptr(GArray) regions = regions_touching(game, &vertices);
    return value_of_number(regions->len);
}

const ValueType GAME_VALUES[] = {
    {"spots", 0, get_spots},
    {"misere", 0, get_misere},
    {"sprouts_rules", 0, get_sprouts_rules},
    {"lacuna_rules", 0, get_lacuna_rules},
    {"anchors", 0, get_anchors},
    {"last_anchor", 0, get_last_anchor},
    {"tokens", 0, get_tokens},
    {"tokens_of", 1, get_tokens_of},
    {"bag", 0, get_bag},
    {"moves", 0, get_moves},
    {"last_move", 0, get_last_move},
    {"vertices", 0, get_vertices},
    {"edges", 0, get_edges},
    {"faces", 0, get_faces},
    {"pieces", 0, get_pieces},
    {"regions", 0, get_regions},
    {"touching", 1, get_touching},
    {"over", 0, get_over},
    {"lives", 0, get_lives},
    {"survivors", 0, get_survivors},
    {"pharisees", 0, get_pharisees},
    {"first_score", 0, get_first_score},
    {"second_score", 0, get_second_score},
    {"slack", 0, get_slack},
    {"widest", 0, get_widest},
    {0},
};
