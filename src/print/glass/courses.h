/* The border's small glass, cut but not yet lit. It is regular, and heavier lead parts it from the
 * game, so that none of it can be taken for a move or a region. */
#pragma once

#include "base/random.h"
#include "print/glass/frame.h"
#include "print/glass/theme.h"

typedef enum { MOTIF_NONE, MOTIF_LEAF, MOTIF_FLOWER, MOTIF_PEARLS, MOTIF_VEINS, MOTIF_SCALE } Motif;

typedef struct {
    Path *outline; /* anticlockwise */
    const Glass *glass;
    Motif motif;         /* painted on it */
    double from, to;     /* shares of the way round. A leaf points from one to the other */
    double inner, outer; /* beyond the game's glass */
} BorderPiece;

/* The BorderPieces, each lying over those before it. With `anchors`, joints fall on them. */
GArray *courses_new(const Theme *theme, const Frame *frame, int anchors, Random random);

/* How far the border's glass reaches beyond the game's. */
double courses_reach(const Theme *theme);
