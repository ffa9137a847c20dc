/* Tells whose each node is: by the colour of its strands, by dashes, and by a hollow middle. */
#pragma once

#include "games/lacuna/look/scan/nodes.h"

typedef enum {
    OWNERS_TOLD,
    OWNERS_EITHER_WAY, /* there are two pens, but nothing tells which is the first player's */
    OWNERS_AT_ODDS,    /* the name lines say one thing and the nodes another */
    OWNERS_ALIKE,      /* nothing tells the players apart, so no node has an owner */
} OwnersVerdict;

OwnersVerdict owners_assign(const SeenGame *game, const BoardFace *face, const Photo *photo,
                            const ScanOptions *options);
