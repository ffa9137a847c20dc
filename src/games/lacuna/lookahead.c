#include "games/lacuna/lookahead.h"

#include <stdlib.h>

/* A wide region offers tens of thousands of moves, most of them alike, so they are sampled. */
enum { MOST_TRIES_PER_REGION = 120, DOES_NOT_FIT = -1 };

/* A chance for the player's own next turn counts for less, since the opponent may spoil it first.
 */
static const double FOLLOW_UP_WEIGHT = 0.5;

/* A region as scoring sees it: its anchors in order round it, and who owns each side between them.
 */
typedef struct {
    int count;
    VertexId anchors[MAX_ANCHORS];
    Player sides[MAX_ANCHORS]; /* sides[i] follows anchors[i] */
} Outline;

/* By player, and by place in Lookahead.values: the most that one move could add to their lead. */
typedef struct {
    int of[PLAYER_SECOND + 1][MAX_ANCHORS];
} Gains;

typedef struct {
    Player player;
    TokenBag bag;
    int values[MAX_ANCHORS]; /* the different values in the bag */
    int value_count;
    Outline *regions; /* by face */
    int face_count;
    Random *random;
    bool plays_again; /* the bag may last until this player's next turn */
    Gains elsewhere;  /* outside the region being tried */
    double best_worth;
    int ties;
    LacunaMove best;
    FaceId best_region;
} Lookahead;

static void trace_outline(const Game *game, DartId start, Outline *outline) {
    DartId dart = start;
    do {
        if (planar_origin(game->map, dart) < game->rules.anchors) {
            outline->anchors[outline->count] = planar_origin(game->map, dart);
            outline->sides[outline->count++] = lacuna_edge_owner(game, dart_edge(dart));
        }
        dart = planar_next(game->map, dart);
    } while (dart != start);
}

static Outline *trace_regions(const Game *game) {
    Outline *regions = g_new0(Outline, game->map->face_count);
    for (DartId dart = 0; dart < 2 * game->map->edge_count; dart++) {
        const FaceId face = planar_face(game->map, dart);
        if (face != LACUNA_OUTSIDE && regions[face].count == 0) {
            trace_outline(game, dart, &regions[face]);
        }
    }
    return regions;
}

static int first_side_of(const Outline *outline, Player player) {
    for (int i = 0; i < outline->count; i++) {
        if (outline->sides[i] == player) {
            return i;
        }
    }
    return -1;
}

/* 1 for the player's Lacuna, -1 for the opponent's and 0 for nobody's. */
static int worth_to(const Outline *outline, Player player) {
    return (first_side_of(outline, player) >= 0) -
           (first_side_of(outline, player_other(player)) >= 0);
}

static int longer_first(const void *first, const void *second) {
    return *(const int *)second - *(const int *)first;
}

/* Writes the lengths of the runs of sides that are free of the opponent, longest first. */
static int clear_runs(const Outline *outline, Player opponent, int start, int *runs) {
    int count = 0;
    int length = 0;
    for (int i = 1; i <= outline->count; i++) {
        if (outline->sides[(start + i) % outline->count] != opponent) {
            length++;
        } else if (length > 0) {
            runs[count++] = length;
            length = 0;
        }
    }
    qsort(runs, (size_t)count, sizeof *runs, longer_first);
    return count;
}

/* Raises each of `gains` to the most that the player could add to their lead with that token here.
 * A run of clear sides gives one Lacuna fewer than the strands spent on it. */
static void raise_gains(const Lookahead *ahead, const Outline *outline, Player player, int *gains) {
    const int blocked = first_side_of(outline, player_other(player));
    int runs[MAX_ANCHORS];
    const int run_count =
        blocked < 0 ? 0 : clear_runs(outline, player_other(player), blocked, runs);
    const int worth = worth_to(outline, player);
    for (int i = 0; i < ahead->value_count && ahead->values[i] <= outline->count; i++) {
        int lacunae = blocked < 0 ? ahead->values[i] : 0;
        for (int used = 0, sides = 0; used < run_count; used++) {
            sides += runs[used];
            lacunae = MAX(lacunae, MIN(sides, ahead->values[i] - used - 1));
        }
        gains[i] = MAX(gains[i], lacunae - worth);
    }
}

/* The mean, over all draws of two tokens that fit, of the better one's gain. */
static double expected_gain(const Lookahead *ahead, const int *gains, int spent_value) {
    double sum = 0;
    int pairs = 0;
    int lone_gain = 0;
    for (int i = 0; i < ahead->value_count; i++) {
        const int count = ahead->bag.count[ahead->values[i]] - (ahead->values[i] == spent_value);
        if (gains[i] == DOES_NOT_FIT || count == 0) {
            continue;
        }
        lone_gain = gains[i];
        for (int j = 0; j < ahead->value_count; j++) {
            const int others =
                ahead->bag.count[ahead->values[j]] - (ahead->values[j] == spent_value) - (i == j);
            if (gains[j] != DOES_NOT_FIT) {
                pairs += count * others;
                sum += count * others * MAX(gains[i], gains[j]);
            }
        }
    }
    return pairs > 0 ? sum / pairs : lone_gain;
}

/* `cuts` are places round the outline, in order. */
static double move_worth(const Lookahead *ahead, const Outline *outline, const int *cuts,
                         int value) {
    const Player opponent = player_other(ahead->player);
    Gains gains = ahead->elsewhere;
    int gain = -worth_to(outline, ahead->player);
    Outline part;
    for (int i = 0; i < value; i++) {
        part.count = 0;
        for (int side = cuts[i]; side != cuts[(i + 1) % value];
             side = (side + 1) % outline->count) {
            part.sides[part.count++] = outline->sides[side];
        }
        part.sides[part.count++] = ahead->player;
        gain += worth_to(&part, ahead->player);
        raise_gains(ahead, &part, opponent, gains.of[opponent]);
        raise_gains(ahead, &part, ahead->player, gains.of[ahead->player]);
    }
    const double follow_up =
        ahead->plays_again ? expected_gain(ahead, gains.of[ahead->player], value) : 0;
    return gain - expected_gain(ahead, gains.of[opponent], value) + FOLLOW_UP_WEIGHT * follow_up;
}

static void try_move(Lookahead *ahead, FaceId region, const int *cuts, int value) {
    const Outline *outline = &ahead->regions[region];
    const double worth = move_worth(ahead, outline, cuts, value);
    if (worth > ahead->best_worth) {
        ahead->best_worth = worth;
        ahead->ties = 0;
    }
    if (worth == ahead->best_worth && random_below(ahead->random, ++ahead->ties) == 0) {
        ahead->best_region = region;
        ahead->best.strand_count = value;
        for (int i = 0; i < value; i++) {
            ahead->best.anchors[i] = outline->anchors[cuts[i]];
        }
    }
}

static bool has_few_moves(int anchors, int value) {
    double moves = 1;
    for (int i = 0; i < value; i++) {
        moves = moves * (anchors - i) / (i + 1);
    }
    return moves <= MOST_TRIES_PER_REGION;
}

/* Steps to the next choice of places, in dictionary order. */
static bool next_cuts(int *cuts, int value, int anchors) {
    int moved = value - 1;
    while (moved >= 0 && cuts[moved] == anchors - value + moved) {
        moved--;
    }
    if (moved < 0) {
        return false;
    }
    cuts[moved]++;
    for (int i = moved + 1; i < value; i++) {
        cuts[i] = cuts[i - 1] + 1;
    }
    return true;
}

static void try_region(Lookahead *ahead, FaceId region, int value) {
    const int anchors = ahead->regions[region].count;
    const bool try_all = has_few_moves(anchors, value);
    int cuts[MAX_ANCHORS] = {0};
    /* Strands to neighbouring anchors often score best, and sampling would seldom find them. */
    for (int start = 0; start < (try_all ? 1 : anchors); start++) {
        for (int i = 0; i < value; i++) {
            cuts[i] = (start + i) % anchors;
        }
        try_move(ahead, region, cuts, value);
    }
    while (try_all && next_cuts(cuts, value, anchors)) {
        try_move(ahead, region, cuts, value);
    }
    for (int i = 0; !try_all && i < MOST_TRIES_PER_REGION; i++) {
        random_sample(ahead->random, anchors, cuts, value);
        try_move(ahead, region, cuts, value);
    }
}

static void find_gains_elsewhere(Lookahead *ahead, const Gains *by_region, FaceId region) {
    for (int player = PLAYER_FIRST; player <= PLAYER_SECOND; player++) {
        for (int i = 0; i < ahead->value_count; i++) {
            int *best = &ahead->elsewhere.of[player][i];
            *best = DOES_NOT_FIT;
            for (FaceId other = LACUNA_OUTSIDE + 1; other < ahead->face_count; other++) {
                *best = other == region ? *best : MAX(*best, by_region[other].of[player][i]);
            }
        }
    }
}

/* One for each face. The caller frees them. */
static Gains *find_gains_by_region(const Lookahead *ahead) {
    Gains *by_region = g_new0(Gains, ahead->face_count);
    for (FaceId region = 0; region < ahead->face_count; region++) {
        for (int player = PLAYER_FIRST; player <= PLAYER_SECOND; player++) {
            int *gains = by_region[region].of[player];
            for (int i = 0; i < ahead->value_count; i++) {
                gains[i] = DOES_NOT_FIT;
            }
            raise_gains(ahead, &ahead->regions[region], (Player)player, gains);
        }
    }
    return by_region;
}

LacunaMove lookahead_choose(const Game *game, const int drew[2], const TokenBag *bag,
                            Random *random) {
    g_autofree Outline *regions = trace_regions(game);
    Lookahead ahead = {.player = game_to_move(game),
                       .bag = *bag,
                       .regions = regions,
                       .face_count = game->map->face_count,
                       .random = random,
                       .plays_again = token_bag_total(bag) > 2,
                       .best_worth = -G_MAXDOUBLE};
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        if (bag->count[value] > 0) {
            ahead.values[ahead.value_count++] = value;
        }
    }
    g_autofree Gains *by_region = find_gains_by_region(&ahead);
    for (FaceId region = LACUNA_OUTSIDE + 1; region < ahead.face_count; region++) {
        find_gains_elsewhere(&ahead, by_region, region);
        for (int i = 0; i < (drew[1] == drew[0] ? 1 : 2); i++) {
            if (drew[i] != 0 && drew[i] <= regions[region].count) {
                try_region(&ahead, region, drew[i]);
            }
        }
    }
    lacuna_aim_at(game, ahead.best_region, &ahead.best);
    return ahead.best;
}
