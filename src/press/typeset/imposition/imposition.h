/* Putting finished pages onto sheets of paper. Each operation gives new pages, which the caller
 * frees, and keeps the title, bookmarks and links. */
#pragma once

#include "press/scene/pages.h"

/* The page in the middle of a sheet, at its own size. One larger than the sheet is shrunk to fit
 * within the safe margin. */
Scene *scene_centred(Scene *page, Paper paper);

/* Each page at full size over as many sheets as it needs, overlapping, with trim marks, after a
 * sheet that maps how they fit together. A page that fits on one sheet is just centred. The paper
 * is turned if that saves sheets. Fails when the paper is too small or there would be more than
 * TILE_MAX_SHEETS for a page. */
enum { TILE_MAX_SHEETS = 400, TILE_OVERLAP_MM = 10 };
Pages *pages_tiled(const Pages *pages, Paper paper, Problem *problem);

/* The paper to make pages for so that they fit a booklet on `sheet` without shrinking: half of it,
 * folded across its longer side. */
Paper booklet_page_paper(Paper sheet);

/* Two pages to each side of a sheet turned landscape, in the order for printing on both sides
 * (flipped on the short edge), stacking and folding once. Blanks at the end make the count a
 * multiple of four. Pages larger than half the sheet are shrunk. */
Pages *pages_booklet(const Pages *pages, Paper sheet);
