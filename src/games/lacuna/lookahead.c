#include "games/lacuna/lookahead.h"

#include "games/lacuna/outline.h"

/* A wide region offers tens of thousands of moves, most of them alike, so they are sampled. */
enum { MOST_TRIES_PER_REGION = 120, DOES_NOT_FIT = -1 };

/* A chance for the player's own next turn counts for less, since the opponent may spoil it first.
 */
static const double FOLLOW_UP_WEIGHT = 0.5;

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

static void raise_gains(const Lookahead *ahead, const Outline *outline, Player player, int *gains) {
    outline_raise_gains(outline, player, ahead->values, ahead->value_count, gains);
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
    int gain = -outline_worth(outline, ahead->player);
    Outline part;
    for (int i = 0; i < value; i++) {
        outline_part(outline, cuts[i], cuts[(i + 1) % value], ahead->player, &part);
        gain += outline_worth(&part, ahead->player);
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

static void try_region(Lookahead *ahead, FaceId region, int value) {
    const int anchors = ahead->regions[region].count;
    const bool try_all = cuts_count(value, anchors) <= MOST_TRIES_PER_REGION;
    int cuts[MAX_ANCHORS] = {0};
    /* Strands to neighbouring anchors often score best, and sampling would seldom find them. */
    for (int start = 0; start < (try_all ? 1 : anchors); start++) {
        for (int i = 0; i < value; i++) {
            cuts[i] = (start + i) % anchors;
        }
        try_move(ahead, region, cuts, value);
    }
    while (try_all && cuts_next(cuts, value, anchors)) {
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
    g_autofree Outline *regions = outlines_of(game);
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
