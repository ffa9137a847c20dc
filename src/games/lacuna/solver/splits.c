#include "games/lacuna/solver/splits.h"

#include <string.h>

enum { SHORT_LIST_STEPS = 24, MARKS_PER_SPLIT = 4 };

typedef struct {
    RegionShape *shape;
    int worth; /* to the player who cuts it off */
} CutPiece;

struct ShapeSplits {
    CutPiece *pieces;            /* by the places of its two cuts; filled as they are met */
    const SplitList *lists[][2]; /* by kind: the whole list, and the short one */
};

typedef struct {
    ShapeSplit split;
    uint64_t key; /* the same for splits into the same pieces */
    guint first_cut;
} FoundSplit;

typedef struct {
    ShapeStore *store;
    Outline outline;
    CutPiece *pieces;
    Player player;
    int value, worth;
    GArray *found; /* of FoundSplit */
    GArray *cuts;  /* of uint16_t */
} Splitting;

static const CutPiece *piece_between(Splitting *splitting, int from, int to) {
    CutPiece *piece = &splitting->pieces[from * splitting->outline.count + to];
    if (!piece->shape) {
        Outline part;
        ShapeTurn turn;
        outline_part(&splitting->outline, from, to, splitting->player, &part);
        *piece = (CutPiece){shape_of(splitting->store, &part, &turn),
                            outline_worth(&part, splitting->player)};
    }
    return piece;
}

static void add_split(Splitting *splitting, const int *cuts) {
    FoundSplit found = {.first_cut = splitting->cuts->len};
    int gain = -splitting->worth;
    int hold = 0;
    uint16_t places[MAX_ANCHORS];
    for (int i = 0; i < splitting->value; i++) {
        const CutPiece *piece =
            piece_between(splitting, cuts[i], cuts[i + 1 < splitting->value ? i + 1 : 0]);
        reach_raise(&found.split.reach, &piece->shape->reach);
        gain += piece->worth;
        hold += piece->shape->hold;
        found.key += piece->shape->print.key;
        places[i] = (uint16_t)cuts[i];
    }
    found.split.gain = (int16_t)gain;
    found.split.hold = (int16_t)hold;
    g_array_append_vals(splitting->cuts, places, (guint)splitting->value);
    g_array_append_val(splitting->found, found);
    meter_spend(splitting->store->meter, MARKS_PER_SPLIT + splitting->value / 2);
}

static void add_every_split(Splitting *splitting) {
    int cuts[MAX_ANCHORS] = {0};
    for (int i = 0; i < splitting->value; i++) {
        cuts[i] = i;
    }
    do {
        add_split(splitting, cuts);
    } while (cuts_next(cuts, splitting->value, splitting->outline.count));
}

static void add_likely_splits(Splitting *splitting) {
    const int count = splitting->outline.count;
    const int last = splitting->value - 1;
    const int stride = (count + SHORT_LIST_STEPS - 1) / SHORT_LIST_STEPS;
    int cuts[MAX_ANCHORS] = {0};
    for (int start = 0; start < count; start++) {
        for (int i = 0; i < last; i++) {
            cuts[i] = (start + i) % count;
        }
        for (int far = last; far < (start % stride == 0 ? count : last + 1); far += stride) {
            cuts[last] = (start + far) % count;
            add_split(splitting, cuts);
        }
    }
}

static int compare_effects(const ShapeSplit *one, const ShapeSplit *other) {
    if (one->gain != other->gain) {
        return other->gain - one->gain;
    }
    return one->hold != other->hold ? other->hold - one->hold
                                    : memcmp(&one->reach, &other->reach, sizeof one->reach);
}

static int compare_found(gconstpointer first, gconstpointer second) {
    const FoundSplit *one = first;
    const FoundSplit *other = second;
    const int order = compare_effects(&one->split, &other->split);
    return order != 0 ? order : (one->key > other->key) - (one->key < other->key);
}

/* Keeps the first of each set of splits into the same pieces. */
static const SplitList *store_list(const Splitting *splitting) {
    g_array_sort(splitting->found, compare_found);
    FoundSplit *found = &g_array_index(splitting->found, FoundSplit, 0);
    size_t count = 1;
    for (guint i = 1; i < splitting->found->len; i++) {
        if (compare_found(&found[i], &found[count - 1]) != 0) {
            found[count++] = found[i];
        }
    }
    const size_t cut_bytes = (size_t)splitting->value * sizeof(uint16_t);
    SplitList *list = shapes_allocate(splitting->store, sizeof *list + count * sizeof(ShapeSplit));
    list->count = (int)count;
    for (size_t i = 0; i < count; i++) {
        ShapeSplit *split = &list->splits[i];
        *split = found[i].split;
        split->like_last = i > 0 && compare_effects(split, split - 1) == 0;
        split->cuts =
            memcpy(shapes_allocate(splitting->store, cut_bytes),
                   &g_array_index(splitting->cuts, uint16_t, found[i].first_cut), cut_bytes);
    }
    return list;
}

static const SplitList *make_list(ShapeStore *store, const RegionShape *shape, Player player,
                                  int value, bool is_short) {
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(FoundSplit));
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(uint16_t));
    Splitting splitting = {.store = store,
                           .outline.count = shape->count,
                           .pieces = shape->splits[seat_of(player)]->pieces,
                           .player = player,
                           .value = value,
                           .found = found,
                           .cuts = cuts};
    memcpy(splitting.outline.sides, shape->sides, (size_t)shape->count);
    splitting.worth = outline_worth(&splitting.outline, player);
    (is_short ? add_likely_splits : add_every_split)(&splitting);
    return store_list(&splitting);
}

const SplitList *splits_of(ShapeStore *store, RegionShape *shape, Player player, int kind,
                           double most) {
    ShapeSplits **splits = &shape->splits[seat_of(player)];
    if (!*splits) {
        const size_t count = (size_t)shape->count;
        *splits = shapes_allocate(store, sizeof **splits + (size_t)shape->kinds_that_fit *
                                                               sizeof(*splits)->lists[0]);
        (*splits)->pieces = shapes_allocate(store, count * count * sizeof(CutPiece));
    }
    const int value = store->kinds.values[kind];
    const bool is_short = cuts_count(value, shape->count) > most;
    const SplitList **list = &(*splits)->lists[kind][is_short];
    if (!*list) {
        *list = make_list(store, shape, player, value, is_short);
    }
    return *list;
}

RegionShape *split_piece(const RegionShape *shape, Player player, const ShapeSplit *split,
                         int value, int index) {
    const int to = split->cuts[index + 1 < value ? index + 1 : 0];
    return shape->splits[seat_of(player)]->pieces[split->cuts[index] * shape->count + to].shape;
}
