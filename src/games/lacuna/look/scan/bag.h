/* The tokens, as a board's tally shows them. */
#pragma once

#include "games/lacuna/look/scan/circle.h"
#include "scan/photo.h"

/* Both bags are empty when no tally can be read. */
typedef struct {
    TokenBag all, crossed;
    Vec place; /* in the record's units */
} SeenTally;

/* A number that is hard to read is taken to be as in `expected`. */
SeenTally tally_of_board(const SeenCircle *circle, const Photo *photo, const TokenBag *expected);
