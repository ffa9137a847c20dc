/* What a move does to a compact position. */
#include "games/sprouts/solver/lines.h"

/* In the draft a spot goes by the number of its first mark, and the new spot by the next free. */
static int spot_of(const Position *position, int mark) {
    int twin = position->marks[mark].twin;
    return twin != NO_MARK && twin < mark ? twin : mark;
}

static void copy_marks(Draft *draft, const Position *position, int first, int end) {
    for (int mark = first; mark < end; mark++) {
        draft_add(draft, spot_of(position, mark));
    }
}

static void copy_boundary(Draft *draft, const Position *position, int boundary) {
    MarkSpan ring = position->boundaries[boundary];
    copy_marks(draft, position, ring.first, ring.end);
    draft_add(draft, END_BOUNDARY);
}

/* From one mark on past the boundary's end to another, both included, and then the new spot. */
static void copy_round(Draft *draft, const Position *position, int from, int to) {
    MarkSpan ring = position->boundaries[position->marks[from].boundary];
    copy_marks(draft, position, from, ring.end);
    copy_marks(draft, position, ring.first, to + 1);
    draft_add(draft, position->mark_count);
}

static void draw_joining_line(Draft *draft, const Position *position, const MarkLine *line) {
    const Mark *from = &position->marks[line->from];
    copy_round(draft, position, line->from, line->from);
    copy_round(draft, position, line->to, line->to);
    draft_add(draft, END_BOUNDARY);
    MarkSpan boundaries = position->regions[from->region];
    for (int boundary = boundaries.first; boundary < boundaries.end; boundary++) {
        if (boundary != from->boundary && boundary != position->marks[line->to].boundary) {
            copy_boundary(draft, position, boundary);
        }
    }
    draft_add(draft, END_REGION);
}

static void finish_side(Draft *draft, const Position *position, const MarkLine *line,
                        bool enclosed) {
    const Mark *from = &position->marks[line->from];
    MarkSpan boundaries = position->regions[from->region];
    draft_add(draft, END_BOUNDARY);
    for (int boundary = boundaries.first; boundary < boundaries.end; boundary++) {
        if (boundary != from->boundary && line->enclosed[boundary] == enclosed) {
            copy_boundary(draft, position, boundary);
        }
    }
    draft_add(draft, END_REGION);
}

static void draw_closing_line(Draft *draft, const Position *position, const MarkLine *line) {
    copy_marks(draft, position, line->from, line->to + 1);
    draft_add(draft, position->mark_count);
    finish_side(draft, position, line, true);
    copy_round(draft, position, line->to, line->from);
    finish_side(draft, position, line, false);
}

void line_draw(const Position *position, const MarkLine *line, Draft *after) {
    const Mark *from = &position->marks[line->from];
    for (int mark = 0; mark < position->mark_count; mark++) {
        after->lives[mark] = position->marks[mark].lives;
    }
    after->lives[position->mark_count] = 1;
    after->lives[spot_of(position, line->from)]--;
    after->lives[spot_of(position, line->to)]--;
    after->length = 0;
    for (int region = 0; region < position->region_count; region++) {
        MarkSpan boundaries = position->regions[region];
        if (region != from->region) {
            for (int boundary = boundaries.first; boundary < boundaries.end; boundary++) {
                copy_boundary(after, position, boundary);
            }
            draft_add(after, END_REGION);
        } else if (from->boundary == position->marks[line->to].boundary) {
            draw_closing_line(after, position, line);
        } else {
            draw_joining_line(after, position, line);
        }
    }
}
