/* The different ways in which one token splits a shape, worked out once. */
#pragma once

#include "games/lacuna/solver/shapes.h"

typedef struct {
    Reach reach;    /* over all its pieces */
    int16_t gain;   /* to the mover's lead */
    int16_t hold;   /* of its pieces together */
    bool like_last; /* it has the same reach, gain and hold as the one before it in the list */
    const uint16_t *cuts;
} ShapeSplit;

typedef struct {
    int count;
    ShapeSplit splits[];
} SplitList;

/* Of a token that fits. With more than `most` choices of anchors, this is a short list, in which
 * all the strands but one go to neighbouring anchors. */
const SplitList *splits_of(ShapeStore *store, RegionShape *shape, Player player, int kind,
                           double most);

/* The shape of the piece that follows one of a split's cuts. */
RegionShape *split_piece(const RegionShape *shape, Player player, const ShapeSplit *split,
                         int value, int index);
