/* What our own boards print: a black disc for each starting spot, with a white number in it and
 * three pips below, and a straight line between one board and the next. */
#pragma once

#include "games/sprouts/look/scan/page.h"

/* An array of PageDot, from among an array of Blob. A blurred one counts if it is like a clear one.
 */
GArray *printed_spots_find(const InkedPage *page, const GArray *blobs);

/* It is about as large and as black as the page's printed spots, of which there must be one. */
bool printed_spots_resemble(const InkedPage *page, const PageDot *dot);

/* Whether a place is on the disc or the marks of any. They come first among `dots`. */
bool printed_spots_cover(const GArray *dots, Vec at);
void printed_spot_clear(const PageDot *spot, Plane *mask);

/* Whether a printed line runs between two places. `played` is a mask of the players' lines. */
bool printed_line_parts(const InkedPage *page, const Plane *played, Vec from, Vec to);
