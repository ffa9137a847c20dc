/* Spots that are drawn as rings, which a gap or a line through them hides from the search for
 * blobs. */
#pragma once

#include "games/sprouts/look/scan/page.h"

/* If several of the page's dots are rings, adds every other ring of about their size, in place of
 * any dots inside it. */
void rings_complete(InkedPage *page);
