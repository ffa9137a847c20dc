#include "plain_lacuna.h"

#include "base/random.h"
#include "games/lacuna/outline.h"

#include <string.h>

enum { MOST_REGIONS = 26, MOST_VALUE = 5, SIDE_BITS = 2, COUNT_SHIFT = 28 };

/* The number of sides, above two bits for the owner of each. */
typedef uint32_t PackedRegion;

typedef struct {
    int8_t mover, banked, count, unused;
    int8_t bag[MOST_VALUE - 1]; /* by value, from 2 */
    PackedRegion regions[MOST_REGIONS];
} PlainPosition;

typedef struct {
    GHashTable *values; /* from a PlainPosition, cut short after its regions */
    GHashTable *least;  /* from a PackedRegion to its least turning or mirror image */
} PlainMemo;

static size_t position_bytes(const PlainPosition *position) {
    return offsetof(PlainPosition, regions) + (size_t)position->count * sizeof(PackedRegion);
}

static guint hash_position(gconstpointer key) {
    const PlainPosition *position = key;
    uint64_t hash = 0;
    memcpy(&hash, position, sizeof hash);
    for (int i = 0; i < position->count; i++) {
        hash = hash * UINT64_C(0x9e3779b97f4a7c15) + position->regions[i];
    }
    return (guint)hash_mix(hash);
}

static gboolean same_position(gconstpointer first, gconstpointer second) {
    const size_t bytes = position_bytes(first);
    return bytes == position_bytes(second) && memcmp(first, second, bytes) == 0;
}

static int side_count(PackedRegion region) {
    return (int)(region >> COUNT_SHIFT);
}

static PackedRegion side_at(PackedRegion region, int place) {
    return region >> SIDE_BITS * (place % side_count(region)) & 3;
}

static int worth_of(PackedRegion region) {
    return ((region & 0x5555555) != 0) - ((region & 0xaaaaaaa) != 0);
}

static PackedRegion least_form(PlainMemo *memo, PackedRegion region) {
    PackedRegion least =
        GPOINTER_TO_UINT(g_hash_table_lookup(memo->least, GUINT_TO_POINTER(region)));
    if (least != 0) {
        return least;
    }
    const int count = side_count(region);
    least = region;
    for (int way = 0; way < 2 * count; way++) {
        PackedRegion form = (PackedRegion)count << COUNT_SHIFT;
        for (int i = 0; i < count; i++) {
            form |= side_at(region, way < count ? way + i : way - i) << SIDE_BITS * i;
        }
        least = MIN(least, form);
    }
    g_hash_table_insert(memo->least, GUINT_TO_POINTER(region), GUINT_TO_POINTER(least));
    return least;
}

/* Banks the small regions, sorts the others and puts away the tokens that fit none. */
static void settle(PlainPosition *position) {
    int smallest = 2;
    while (smallest <= MOST_VALUE && position->bag[smallest - 2] == 0) {
        smallest++;
    }
    int8_t kept = 0;
    for (int i = 0; i < position->count; i++) {
        const PackedRegion region = position->regions[i];
        if (smallest > MOST_VALUE || side_count(region) < smallest) {
            position->banked = (int8_t)(position->banked + worth_of(region));
            continue;
        }
        int place = (uint8_t)kept++;
        for (; place > 0 && position->regions[place - 1] < region; place--) {
            position->regions[place] = position->regions[place - 1];
        }
        position->regions[place] = region;
    }
    position->count = kept;
    for (int value = kept > 0 ? side_count(position->regions[0]) + 1 : 2; value <= MOST_VALUE;
         value++) {
        position->bag[value - 2] = 0;
    }
}

static PlainPosition after_move(PlainMemo *memo, const PlainPosition *position, int index,
                                const int *cuts, int value) {
    const PackedRegion region = position->regions[index];
    PlainPosition after = *position;
    after.mover = (int8_t)player_other((Player)position->mover);
    after.bag[value - 2]--;
    after.regions[index] = after.regions[--after.count];
    for (int i = 0; i < value; i++) {
        const int end = i + 1 < value ? cuts[i + 1] : cuts[0] + side_count(region);
        PackedRegion piece = (PackedRegion)position->mover;
        for (int place = cuts[i]; place < end; place++) {
            piece = piece << SIDE_BITS | side_at(region, place);
        }
        after.regions[after.count++] =
            least_form(memo, piece | (PackedRegion)(end - cuts[i] + 1) << COUNT_SHIFT);
    }
    settle(&after);
    return after;
}

static double value_of(PlainMemo *memo, const PlainPosition *position);

static double better(const PlainPosition *position, double one, double other) {
    return position->mover == PLAYER_FIRST ? MAX(one, other) : MIN(one, other);
}

static double value_with_token(PlainMemo *memo, const PlainPosition *position, int value) {
    double best = position->mover == PLAYER_FIRST ? 0 : 1;
    for (int i = 0; i < position->count; i++) {
        const int sides = side_count(position->regions[i]);
        int cuts[MOST_VALUE] = {0, 1, 2, 3, 4};
        const bool is_new = i == 0 || position->regions[i] != position->regions[i - 1];
        for (bool more = is_new && sides >= value; more; more = cuts_next(cuts, value, sides)) {
            const PlainPosition after = after_move(memo, position, i, cuts, value);
            best = better(position, best, value_of(memo, &after));
        }
    }
    return best;
}

static double mean_over_draws(PlainMemo *memo, const PlainPosition *position) {
    double worths[MOST_VALUE - 1] = {0};
    double sum = 0;
    int pairs = 0;
    double only = 0;
    for (int i = 0; i < MOST_VALUE - 1; i++) {
        if (position->bag[i] > 0) {
            only = worths[i] = value_with_token(memo, position, i + 2);
        }
        for (int j = 0; j <= i; j++) {
            const int ways =
                position->bag[i] * (j < i ? 2 * position->bag[j] : position->bag[i] - 1);
            pairs += ways;
            sum += ways * better(position, worths[i], worths[j]);
        }
    }
    return pairs > 0 ? sum / pairs : only;
}

static double value_of(PlainMemo *memo, const PlainPosition *position) {
    if (position->count == 0) {
        return position->banked > 0 ? 1 : position->banked < 0 ? 0 : 0.5;
    }
    const double *known = g_hash_table_lookup(memo->values, position);
    if (known) {
        return *known;
    }
    double *value = g_malloc(sizeof *value + position_bytes(position));
    *value = mean_over_draws(memo, position);
    g_hash_table_insert(memo->values, memcpy(value + 1, position, position_bytes(position)), value);
    return *value;
}

double plain_lacuna_value(const RuleSet *rules) {
    g_autoptr(GHashTable) values =
        g_hash_table_new_full(hash_position, same_position, NULL, g_free);
    g_autoptr(GHashTable) least = g_hash_table_new(NULL, NULL);
    PlainPosition start = {.mover = PLAYER_FIRST,
                           .count = 1,
                           .regions = {(PackedRegion)rules->anchors << COUNT_SHIFT}};
    for (int value = MIN_TOKEN_VALUE; value <= MOST_VALUE; value++) {
        start.bag[value - 2] = (int8_t)rules->tokens.count[value];
    }
    settle(&start);
    return value_of(&(PlainMemo){values, least}, &start);
}
