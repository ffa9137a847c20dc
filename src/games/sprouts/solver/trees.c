#include "games/sprouts/solver/trees.h"

/* A land with more lives than this costs more to expand in full than its tree saves. */
enum { SMALL_LIVES = 8 };

/* Conway's theory of tame games settles most misère endgames with no search. */
static const Genus WILD = {GENUS_WILD, 0};

/* The Nim heap beside which a tame game is lost in misère play. */
static int misere_value(Genus genus) {
    return genus.tameness == GENUS_FICKLE ? genus.nimber ^ 1 : genus.nimber;
}

static int least_missing(uint64_t values) {
    return __builtin_ctzll(~values);
}

/* This and genus_of_sum are wild unless all the given games are tame. */
static Genus genus_of_options(Node *const *options, int count) {
    uint64_t nimbers = 0;
    uint64_t misere_values = 0;
    for (int i = 0; i < count; i++) {
        Genus option = options[i]->genus;
        if (option.tameness == GENUS_WILD) {
            return WILD;
        }
        nimbers |= UINT64_C(1) << option.nimber;
        misere_values |= UINT64_C(1) << misere_value(option);
    }
    int nimber = least_missing(nimbers);
    int misere = count == 0 ? 1 : least_missing(misere_values);
    if (nimber == misere) {
        return (Genus){GENUS_FIRM, (uint8_t)nimber};
    }
    return nimber + misere == 1 ? (Genus){GENUS_FICKLE, (uint8_t)nimber} : WILD;
}

static Genus genus_of_sum(Node *const *parts, int count) {
    Genus sum = {GENUS_FICKLE, 0};
    for (int i = 0; i < count; i++) {
        Genus part = parts[i]->genus;
        if (part.tameness == GENUS_WILD) {
            return WILD;
        }
        sum.nimber ^= part.nimber;
        sum.tameness = part.tameness == GENUS_FIRM ? GENUS_FIRM : sum.tameness;
    }
    return sum;
}

static bool tree_has_option(const Node *tree, const Node *option) {
    for (int i = 0; i < node_member_count(tree); i++) {
        if (tree->key[i] == option) {
            return true;
        }
    }
    return false;
}

/* The player to move wins a misère game that is over, or that has an option which is lost. */
static bool wins_misere(Node *const *options, int count) {
    for (int i = 0; i < count; i++) {
        if (options[i]->losing_heap == 0) {
            return true;
        }
    }
    return count == 0;
}

/* Conway's rule. A game reduces to a simpler one when it has all of that one's options, and each of
 * its others can be answered by a move to the simpler one. */
static bool reduces_to(Node *const *options, int count, const Node *simpler) {
    int shared = 0;
    for (int i = 0; i < count; i++) {
        if (shared < node_member_count(simpler) && options[i] == simpler->key[shared]) {
            shared++;
        } else if (!tree_has_option(options[i], simpler)) {
            return false;
        }
    }
    return shared == node_member_count(simpler) && (shared > 0 || wins_misere(options, count));
}

static Node *with_outcome(Node *game, bool wins) {
    if (wins) {
        game->winning_heaps = 1;
    } else {
        game->losing_heap = 0;
    }
    return game;
}

static Node *reduced_tree(Store *store, Node *const *options, int count) {
    /* The newest option is newer than the simpler game, so cannot be one of that game's own. */
    for (int i = 0; count > 0 && i < node_member_count(options[count - 1]); i++) {
        Node *simpler = options[count - 1]->key[i];
        if (reduces_to(options, count, simpler)) {
            return simpler;
        }
    }
    Node *tree = store_tree(store, options, count);
    tree->genus = genus_of_options(options, count);
    return with_outcome(tree, wins_misere(options, count));
}

static Node *tree_of(Graph *graph, Node *game, bool reduce);

/* The trees of some games, in their order, or NULL when stopped. The caller frees the array. */
static Node **trees_of(Graph *graph, Node *const *games, int count, bool reduce) {
    g_autofree Node **trees = g_new(Node *, (gsize)count + 1);
    for (int i = 0; i < count; i++) {
        trees[i] = tree_of(graph, games[i], reduce);
        if (!trees[i]) {
            return NULL;
        }
    }
    return g_steal_pointer(&trees);
}

/* The sum of the trees of a sum's parts, which is far more often one already met. */
static Node *sum_of_trees(Graph *graph, Node *sum, bool reduce) {
    g_autofree Node **trees = trees_of(graph, sum->key, node_member_count(sum), reduce);
    if (!trees) {
        return NULL;
    }
    int count = 0;
    for (int i = 0; i < node_member_count(sum); i++) {
        count = graph_add_parts(trees, count, trees[i]);
    }
    return store_sum(graph->store, trees, count);
}

static Node *grow_tree(Graph *graph, Node *game, bool reduce) {
    Node *simpler = game->kind == NODE_SUM ? sum_of_trees(graph, game, reduce) : game;
    if (simpler != game) {
        return simpler ? tree_of(graph, simpler, reduce) : NULL;
    }
    const NodeList *options = graph_options(graph, game);
    if (!options) {
        return NULL;
    }
    g_autofree Node **trees = trees_of(graph, options->nodes, options->count, reduce);
    if (!trees || !graph_spend(graph, options->count)) {
        return NULL;
    }
    int count = nodes_sort_distinct(trees, options->count);
    return reduce ? reduced_tree(graph->store, trees, count)
                  : store_tree(graph->store, trees, count);
}

static Node *tree_of(Graph *graph, Node *game, bool reduce) {
    if (game->kind == NODE_TREE) {
        return game;
    }
    if (!game->form) {
        game->form = grow_tree(graph, game, reduce);
    }
    return game->form;
}

static void collect_trees(Node *tree, GHashTable *seen) {
    if (g_hash_table_add(seen, tree)) {
        for (int i = 0; i < node_member_count(tree); i++) {
            collect_trees(tree->key[i], seen);
        }
    }
}

int trees_count(Graph *graph, Node *game) {
    Node *tree = tree_of(graph, game, false);
    if (!tree) {
        return -1;
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    collect_trees(tree, seen);
    return (int)g_hash_table_size(seen);
}

static bool is_single_move(const Node *game) {
    return game->kind == NODE_TREE && node_member_count(game) == 1 && game->key[0]->key_size == 0;
}

/* Two games of a single move each cancel out, in misère play as in normal. */
static Node *form_of_sum(Graph *graph, const Node *sum) {
    Node *parts[MAX_PARTS];
    Node *single = NULL;
    int count = 0;
    for (int i = 0; i < node_member_count(sum); i++) {
        Node *part = trees_misere_form(graph, sum->key[i]);
        if (!part) {
            return NULL;
        }
        if (is_single_move(part)) {
            single = single ? NULL : part;
        } else {
            count = graph_add_parts(parts, count, part);
        }
    }
    if (single) {
        parts[count++] = single;
    }
    Genus genus = genus_of_sum(parts, count);
    Node *form = store_sum(graph->store, parts, count);
    return genus.tameness == GENUS_WILD ? form : with_outcome(form, misere_value(genus) != 0);
}

Node *trees_misere_form(Graph *graph, Node *game) {
    if (game->lives <= SMALL_LIVES) {
        return tree_of(graph, game, true);
    }
    return game->kind == NODE_SUM ? form_of_sum(graph, game) : game;
}
