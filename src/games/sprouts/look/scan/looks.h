/* Nothing in a photo gives its scale, or how faint a line may be. So the page is looked at in
 * several ways, until one gives games with no doubt or two agree. */
#pragma once

#include "games/sprouts/look/scan/qualms.h"

/* Owns all three. */
typedef struct {
    InkedPage *page;
    Maze *maze;
    GArray *games; /* of SeenPiece, in reading order */
} PageLook;

/* The best look, with a qualm wherever another saw another game. */
PageLook *look_at_page(const Photo *photo, const ScanOptions *options, const RuleSet *rules);
void look_free(PageLook *look);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PageLook, look_free)
