#include "engine/record/game_lines.h"

#include "base/pattern.h"

#include <stdlib.h>

enum { MOST_TITLE_LINES = 4 };

static int compare_blocks(const void *first, const void *second) {
    const RecordLine *a = *(RecordLine *const *)first;
    const RecordLine *b = *(RecordLine *const *)second;
    return a->block != b->block ? a->block - b->block : a->number - b->number;
}

void game_lines_put_in_order(GPtrArray *lines, LineContext context) {
    const int count = (int)lines->len;
    for (int i = 0, run = 0; i < count; i++) {
        RecordLine *line = line_at(lines, i);
        run = line->block > 0 ? run + 1 : 0;
        if (run > 1 && (i + 1 == count || line_at(lines, i + 1)->block == 0)) {
            qsort((void *)&lines->pdata[i + 1 - run], (size_t)run, sizeof(void *), compare_blocks);
        } else if (context.has_game && !header_belongs(line->key, context.game)) {
            lines->pdata[i] = record_line_new(line->text, line->number, context);
            record_line_free(line);
        }
    }
}

/* Only the latest of each, so that a long run of games carries no more than the first did. */
void game_lines_copy_inherited(const GPtrArray *lines, int end, GPtrArray *next) {
    const RecordLine *latest[HEADER_COUNT + 1 + SENSE_BAG + 1] = {NULL};
    for (int i = 0; i < end; i++) {
        const RecordLine *line = line_at(lines, i);
        const bool is_setting = line->sense >= SENSE_RULES && line->sense <= SENSE_BAG;
        if (line->kind == LINE_CLUB ||
            ((header_is_inherited(line->key) || is_setting) && line->value)) {
            latest[line->key + line->sense] = line;
        }
    }
    for (int key = G_N_ELEMENTS(latest) - 1; key >= 0; key--) {
        if (latest[key]) {
            RecordLine *copy = record_line_copy(latest[key]);
            copy->is_inherited = true;
            g_ptr_array_add(next, copy);
        }
    }
}

/* Such as "Game 2" or "Round 3", which no smudged move looks like. */
static bool is_numbered_title(const RecordLine *line) {
    return pattern_matches("^ *\\pL{4,} \\d+ *$", line->bare);
}

/* Among the moves a title must be set apart, or a smudged last move would be passed over. */
void game_lines_mark_titles(const GPtrArray *lines, bool at_top) {
    int first = (int)lines->len;
    while (first > 0 && (line_at(lines, first - 1)->kind == LINE_PROSE ||
                         (at_top && line_at(lines, first - 1)->kind == LINE_OTHER))) {
        first--;
    }
    /* A title with a colon is kept as a note, and cannot be a move of a game not yet named. */
    for (int i = 0; at_top && i < first && i < MOST_TITLE_LINES; i++) {
        line_at(lines, i)->is_shielded = true;
    }
    bool is_apart = at_top;
    for (int i = first; i < (int)lines->len; i++) {
        is_apart =
            is_apart || line_at(lines, i)->follows_gap || is_numbered_title(line_at(lines, i));
        if (is_apart) {
            line_at(lines, i)->kind = at_top ? LINE_TOP_TITLE : LINE_TITLE;
        }
    }
}

int game_lines_end(const GPtrArray *lines, int next_headers) {
    bool has[HEADER_COUNT + 1] = {false};
    for (int i = 0; next_headers >= 0 && i < (int)lines->len; i++) {
        const RecordLine *line = line_at(lines, i);
        if (i < next_headers) {
            has[line->key] |= line->kind == LINE_HEADER && !line->is_inherited;
        } else if (has[line->key]) {
            return i;
        }
    }
    return (int)lines->len;
}
