/* A game as the page draws it. The page knows no rules, so all that it shows is worked out here.
 * web/board/view.js gives the shapes. Each result is the caller's. */
#pragma once

#include "engine/record/record.h"
#include "print/glass/theme.h"

#include <jansson.h>

/* The glass of every board. It is parsed at each call, so keep it. */
Theme view_theme(void);

/* The position after `move_count` moves of a drawn record. */
json_t *view_of(const Record *record, int move_count, const Theme *theme);

/* Appends the same as text, which is much quicker. */
void view_add(GString *text, const Record *record, int move_count, const Theme *theme);

/* What to mark on the board to show why a move was refused. */
json_t *view_place(const Refusal *refusal);
