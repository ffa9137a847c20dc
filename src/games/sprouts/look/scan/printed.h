/* What our own boards print: a black disc for each starting spot, with a white number in it and
 * three pips below, and a straight line between one board and the next. */
#pragma once

#include "games/sprouts/look/scan/page.h"

/* If the dot is such a spot, says so in it and corrects its place and size. */
bool printed_spot_fit(const InkedPage *page, PageDot *dot);

/* Its disc or its pips. */
bool printed_spot_covers(const PageDot *spot, Vec at);
void printed_spot_clear_pips(const PageDot *spot, Plane *mask);

/* Whether a printed line runs between two places. `played` is a mask of the players' lines. */
bool printed_line_parts(const InkedPage *page, const Plane *played, Vec from, Vec to);
