/* What the routes say about a room. web/class/types.js gives the shapes. The caller owns each. */
#pragma once

#include "studio/class/rooms.h"

/* All that this key's holder may see: the teacher, a pupil or someone who knocks. Otherwise NULL.
 */
json_t *report_for(OpenRoom *open, const KeyHash *key);

/* Enough to tell it from others: `id`, `settings`, `round` and `pupils`. */
json_t *report_summary(const OpenRoom *open);

/* The teacher's `edition`, which changes with the rest of their report; and `plies`, for each board
 * of the latest round. */
json_t *report_pulse(OpenRoom *open);
