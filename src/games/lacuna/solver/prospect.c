#include "games/lacuna/solver/prospect.h"

#include "base/random.h"

static void add_region(Prospect *prospect, RegionShape *shape) {
    for (int i = 0; i < prospect->heap_count; i++) {
        if (prospect->heaps[i].shape == shape) {
            prospect->heaps[i].copies++;
            return;
        }
    }
    prospect->heaps[prospect->heap_count++] = (ShapeHeap){shape, 1};
    reach_raise(&prospect->outlook.reach, &shape->reach);
}

/* Drops the tokens that fit nowhere and the regions that no token will reach, and takes the print.
 */
static void tidy(const ShapeStore *store, Prospect *prospect) {
    pouch_trim(&prospect->outlook.pouch, &prospect->outlook.reach);
    uint64_t key =
        hash_join(prospect->outlook.mover, (uint64_t)(uint32_t)prospect->outlook.lead << 8);
    int usable[MAX_KINDS + 1] = {0}; /* by how many kinds fit a region */
    for (int kind = 0; kind < store->kinds.count; kind++) {
        usable[kind + 1] = usable[kind] + prospect->outlook.pouch.count[kind];
        key = hash_join(key, (uint64_t)prospect->outlook.pouch.count[kind]);
    }
    Fingerprint print = {key, (uint32_t)hash_mix(key)};
    int kept = 0;
    int hold = 0;
    int slack = 0;
    for (int i = 0; i < prospect->heap_count; i++) {
        RegionShape *shape = prospect->heaps[i].shape;
        const int wanted =
            shape->is_spare ? MIN(1, prospect->heaps[i].copies) : prospect->heaps[i].copies;
        const int copies = MIN(wanted, usable[shape->kinds_that_fit]);
        print.key += (uint64_t)copies * shape->print.key;
        print.check += (uint32_t)copies * shape->print.check;
        hold += copies * shape->hold;
        slack += copies * (shape->count - 2);
        prospect->heaps[kept] = (ShapeHeap){shape, copies};
        kept += copies > 0;
    }
    prospect->heap_count = kept;
    prospect->print = print;
    prospect->outlook.hold = hold;
    prospect->outlook.slack = slack;
}

void prospect_of(ShapeStore *store, const Game *game, const TokenBag *bag, Prospect *prospect) {
    const Player mover = player_of_turn(game->move_count);
    prospect->outlook =
        (Outlook){.mover = mover,
                  .lead = lacuna_score(game, mover) - lacuna_score(game, player_other(mover)),
                  .pouch.kinds = store->kinds.count};
    prospect->heap_count = 0;
    for (int kind = 0; kind < store->kinds.count; kind++) {
        prospect->outlook.pouch.count[kind] = bag->count[store->kinds.values[kind]];
        prospect->outlook.pouch.total += prospect->outlook.pouch.count[kind];
    }
    g_autofree Outline *outlines = outlines_of(game);
    for (FaceId region = LACUNA_OUTSIDE + 1; region < game->map->face_count; region++) {
        ShapeTurn turn;
        add_region(prospect, shape_of(store, &outlines[region], &turn));
    }
    tidy(store, prospect);
}

static Pouch pouch_without(const Pouch *pouch, int kind) {
    Pouch rest = *pouch;
    rest.count[kind]--;
    rest.total--;
    return rest;
}

void prospect_after(const ShapeStore *store, const Prospect *before, const Foray *move,
                    Prospect *after) {
    after->outlook.mover = player_other(before->outlook.mover);
    after->outlook.lead = -(before->outlook.lead + move->split->gain);
    after->outlook.pouch = pouch_without(&before->outlook.pouch, move->kind);
    Reach reach = {0};
    int count = 0;
    for (int i = 0; i < before->heap_count; i++) {
        const ShapeHeap heap = {before->heaps[i].shape,
                                before->heaps[i].copies - (i == move->heap)};
        if (heap.copies > 0) {
            after->heaps[count++] = heap;
            reach_raise(&reach, &heap.shape->reach);
        }
    }
    after->heap_count = count;
    after->outlook.reach = reach;
    const int value = store->kinds.values[move->kind];
    for (int i = 0; i < value; i++) {
        add_region(after, split_piece(before->heaps[move->heap].shape, before->outlook.mover,
                                      move->split, value, i));
    }
    tidy(store, after);
}

static Reach reach_elsewhere(const Prospect *prospect, int heap) {
    Reach reach = {0};
    for (int i = 0; i < prospect->heap_count; i++) {
        if (i != heap || prospect->heaps[i].copies > 1) {
            reach_raise(&reach, &prospect->heaps[i].shape->reach);
        }
    }
    return reach;
}

static Glance glance_after(const ShapeStore *store, const Prospect *prospect, const Foray *move,
                           const Reach *elsewhere) {
    const Outlook *now = &prospect->outlook;
    Outlook next = {.mover = player_other(now->mover),
                    .lead = -(now->lead + move->split->gain),
                    .hold = now->hold - prospect->heaps[move->heap].shape->hold + move->split->hold,
                    .slack = now->slack - (store->kinds.values[move->kind] - 2),
                    .pouch = pouch_without(&now->pouch, move->kind),
                    .reach = *elsewhere};
    reach_raise(&next.reach, &move->split->reach);
    pouch_trim(&next.pouch, &next.reach);
    const Glance reply = glance_at(&store->kinds, &next);
    return (Glance){reply.is_settled, 1 - reply.value, -reply.promise, reply.floor};
}

void prospect_moves(ShapeStore *store, const Prospect *prospect, int kind, Breadth breadth,
                    GArray *moves) {
    guint count = 0;
    for (int heap = 0; heap < prospect->heap_count; heap++) {
        RegionShape *shape = prospect->heaps[heap].shape;
        if (kind >= shape->kinds_that_fit) {
            continue;
        }
        const SplitList *list =
            splits_of(store, shape, prospect->outlook.mover, kind, breadth.most_cuts);
        const Reach elsewhere = reach_elsewhere(prospect, heap);
        if (moves->len < count + (guint)list->count) {
            g_array_set_size(moves, count + (guint)list->count);
        }
        Foray move = {.heap = heap, .kind = kind};
        int glances = 0;
        for (int i = 0, alike = 0; i < list->count; i++) {
            move.split = &list->splits[i];
            alike = move.split->like_last ? alike + 1 : 0;
            if (alike == 0) {
                move.glance = glance_after(store, prospect, &move, &elsewhere);
                glances++;
            }
            if (alike < breadth.most_alike) {
                g_array_index(moves, Foray, count++) = move;
            }
        }
        meter_spend(store->meter, 1 + glances + list->count / 8);
    }
    g_array_set_size(moves, count);
}

static int better_first(gconstpointer first, gconstpointer second) {
    const Glance *one = &((const Foray *)first)->glance;
    const Glance *other = &((const Foray *)second)->glance;
    return one->value != other->value
               ? (one->value < other->value) - (one->value > other->value)
               : (one->promise < other->promise) - (one->promise > other->promise);
}

void forays_sort(GArray *moves) {
    g_array_sort(moves, better_first);
}
