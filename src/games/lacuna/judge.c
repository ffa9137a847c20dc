/* Decides whether a Lacuna move is legal, and says why not. */
#include "games/lacuna/lacuna.h"

#include "base/words.h"
#include "games/lacuna/anchors.h"

enum { MOST_CHOICES_DESCRIBED = 8, MOST_ANCHORS_DESCRIBED = 6 };

static bool check_anchors(const Game *game, const LacunaMove *move, Problem *problem) {
    for (int i = 0; i < move->strand_count; i++) {
        if (move->anchors[i] < 0 || move->anchors[i] >= game->rules.anchors) {
            return problem_set(
                problem, PROBLEM_UNKNOWN_ANCHOR, "there is no anchor %s; this board has A to %s",
                anchor_name(move->anchors[i]).text, anchor_name(game->rules.anchors - 1).text);
        }
    }
    VertexSet seen = {0};
    for (int i = 0; i < move->strand_count; i++) {
        if (vertex_set_has(&seen, move->anchors[i])) {
            return problem_set(problem, PROBLEM_REPEATED_ANCHOR,
                               "two strands go to anchor %s; each needs an anchor of its own",
                               anchor_name(move->anchors[i]).text);
        }
        vertex_set_add(&seen, move->anchors[i]);
    }
    return true;
}

static bool take_token(const Game *game, TokenBag *bag, int value, Problem *problem) {
    if (value < MIN_TOKEN_VALUE) {
        return problem_set(problem, PROBLEM_NO_TOKEN,
                           "there is no %d-token: a move has at least two strands", value);
    }
    if (value <= MAX_ANCHORS && (bag->any || bag->count[value] > 0)) {
        bag->count[value] -= bag->any ? 0 : 1;
        return true;
    }
    if (value > MAX_ANCHORS || game->rules.tokens.count[value] == 0) {
        g_autofree char *tokens = token_bag_text(&game->rules.tokens);
        return problem_set(problem, PROBLEM_NO_TOKEN, "this game has no %d-token; its bag is %s",
                           value, tokens);
    }
    return problem_set(problem, PROBLEM_NO_TOKEN, "no %d-token is left: the bag had only %d", value,
                       game->rules.tokens.count[value]);
}

static bool check_draw(const Game *game, const LacunaMove *move, Problem *problem) {
    TokenBag bag = lacuna_tokens_left(game);
    const int widest = lacuna_widest_region(game);
    for (int i = 0; i < 2 && move->drew[i] != 0; i++) {
        if (!take_token(game, &bag, move->drew[i], problem)) {
            const int tens = move->drew[i] / 10;
            if (move->drew[1] == 0 && tens >= MIN_TOKEN_VALUE && tens < 10) {
                problem_append(problem, "; for two tokens, leave a space: [%d %d]", tens,
                               move->drew[i] % 10);
            }
            return false;
        }
        if (move->drew[i] > widest) {
            return problem_set(problem, PROBLEM_NO_TOKEN,
                               "no region touches %d anchors any more, so that token is put away "
                               "and another drawn",
                               move->drew[i]);
        }
    }
    if (move->strand_count != move->drew[0] && move->strand_count != move->drew[1]) {
        return problem_set(problem, PROBLEM_NO_TOKEN,
                           "the move has %d %s, but no %d-token was drawn", move->strand_count,
                           words_plural(move->strand_count, "strand", "strands"),
                           move->strand_count);
    }
    return true;
}

bool lacuna_check_strands(const Game *game, const LacunaMove *move, Problem *problem) {
    TokenBag bag = lacuna_tokens_left(game);
    if (!check_anchors(game, move, problem) ||
        !take_token(game, &bag, move->strand_count, problem) ||
        (move->drew[0] != 0 && !check_draw(game, move, problem))) {
        return false;
    }
    return game->move_count < MAX_TOKENS ||
           problem_set(problem, PROBLEM_LIMIT, "a game has at most %d moves", MAX_TOKENS);
}

/* The strands of a node part two anchors when some lead to either side of them. */
static bool move_parts(const Game *game, int index, VertexId first, VertexId second) {
    const LacunaMove earlier = lacuna_move_strands(game, index);
    bool inside = false;
    bool outside = false;
    for (int i = 0; i < earlier.strand_count; i++) {
        const VertexId anchor = earlier.anchors[i];
        inside = inside || (anchor > MIN(first, second) && anchor < MAX(first, second));
        outside = outside || anchor < MIN(first, second) || anchor > MAX(first, second);
    }
    return inside && outside;
}

static void name_the_barrier(const Game *game, const LacunaMove *move, Problem *problem) {
    for (int index = 0; problem && index < game->move_count; index++) {
        for (int i = 0; i < move->strand_count; i++) {
            const VertexId next = move->anchors[(i + 1) % move->strand_count];
            if (move_parts(game, index, move->anchors[i], next)) {
                const LacunaMove earlier = lacuna_move_strands(game, index);
                g_autofree char *list = anchor_list_text(earlier.anchors, earlier.strand_count);
                problem_append(problem, ": the strands of move %d, to %s, cut %s off from %s",
                               index + 1, list, anchor_name(move->anchors[i]).text,
                               anchor_name(next).text);
                return;
            }
        }
    }
}

char *lacuna_region_words(const Game *game, FaceId region) {
    VertexId anchors[MAX_ANCHORS];
    const int anchor_count = lacuna_region_anchors(game, region, anchors);
    g_autofree char *list = anchor_count <= MOST_ANCHORS_DESCRIBED
                                ? anchor_list_text(anchors, anchor_count)
                                : g_strdup_printf("%d anchors", anchor_count);
    const VertexSet touching = planar_face_vertices(game->map, region);
    const VertexId node = vertex_set_next(&touching, game->rules.anchors);
    const VertexId next_node = vertex_set_next(&touching, node + 1);
    GString *words = g_string_new(NULL);
    g_string_append_printf(words, "the region that touches %s, ", list);
    if (anchor_count == 2 && next_node != NO_VERTEX) {
        g_string_append_printf(words, "between the nodes of moves %d and %d",
                               game_vertex_move(game, node) + 1,
                               game_vertex_move(game, next_node) + 1);
    } else if (anchor_count == 2) {
        g_string_append_printf(words, "between the rim and the node of move %d",
                               game_vertex_move(game, node) + 1);
    } else {
        g_string_append_printf(words, "beside the node of move %d",
                               game_vertex_move(game, MAX(node, next_node)) + 1);
    }
    return g_string_free(words, FALSE);
}

static void list_choices(const Game *game, const FaceId *regions, int count, Problem *problem) {
    for (int i = 0; problem && i < MIN(count, MOST_CHOICES_DESCRIBED); i++) {
        g_autofree char *words = lacuna_region_words(game, regions[i]);
        problem_append(problem, "%s /%d for %s", i == 0 ? "; write" : "; or", i + 1, words);
    }
    if (count > MOST_CHOICES_DESCRIBED) {
        problem_append(problem, "; and so on up to /%d", count);
    }
}

static bool refuse_region(const Game *game, const LacunaMove *move, const FaceId *regions,
                          int count, Problem *problem) {
    g_autofree char *list = anchor_list_text(move->anchors, move->strand_count);
    if (count == 0) {
        problem_set(problem, PROBLEM_NO_SHARED_REGION, "no region touches %s %s",
                    move->strand_count == 2 ? "both" : "all of", list);
        name_the_barrier(game, move, problem);
    } else if (count == 1) {
        problem_set(problem, PROBLEM_NO_SHARED_REGION,
                    "only one region touches %s, so leave out the /%d", list,
                    MAX(move->region_number, 0));
    } else if (move->region_number == 0) {
        problem_set(problem, PROBLEM_AMBIGUOUS, "%d regions touch %s", count, list);
        list_choices(game, regions, count, problem);
    } else {
        problem_set(problem, PROBLEM_NO_SHARED_REGION, "there is no /%d: %d regions touch %s",
                    MAX(move->region_number, 0), count, list);
        list_choices(game, regions, count, problem);
    }
    return false;
}

bool lacuna_play(Game *game, const LacunaMove *move, Problem *problem) {
    if (!lacuna_check_strands(game, move, problem)) {
        return false;
    }
    FaceId regions[LACUNA_MAX_SHARED];
    const int count = lacuna_move_regions(game, move, regions);
    const int number = move->region_number == 0 && count == 1 ? 1 : move->region_number;
    if (number < 1 || number > count) {
        return refuse_region(game, move, regions, count, problem);
    }
    lacuna_place(game, move, regions[number - 1], game_to_move(game));
    return true;
}
