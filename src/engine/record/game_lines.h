/* The lines that have been gathered for one game of notation: an array that owns RecordLines. */
#pragma once

#include "engine/record/record_line.h"

static inline RecordLine *line_at(const GPtrArray *lines, int index) {
    return lines->pdata[index];
}

/* Puts a scoresheet's blocks one after another, and reads again any header that came before the
 * game was named and proves to be another game's. */
void game_lines_put_in_order(GPtrArray *lines, LineContext context);

/* Adds to `next` the headers before `end` that carry on to a game with no Game line. */
void game_lines_copy_inherited(const GPtrArray *lines, int end, GPtrArray *next);

/* A header has come, so the last few lines may have been a title. */
void game_lines_mark_titles(const GPtrArray *lines, bool at_top);

/* Where the game ends, when a fresh one follows. The headers from `next_headers` on, if that is not
 * -1, stay with it, unless it has one of them already. */
int game_lines_end(const GPtrArray *lines, int next_headers);
