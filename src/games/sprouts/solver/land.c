#include "games/sprouts/solver/land.h"

enum { LETTERS = 26 };

typedef struct {
    int lives, twin_distance, ends;
} Symbol;

static inline Symbol read_symbol(const uint8_t **cursor) {
    int byte = *(*cursor)++;
    int code = byte >> KEY_CODE_SHIFT;
    Symbol symbol = {1, 0, byte & (KEY_ENDS_BOUNDARY | KEY_ENDS_REGION)};
    if (code == KEY_FAR_TWIN) {
        symbol.twin_distance = (*cursor)[0] << 8 | (*cursor)[1];
        *cursor += 2;
    } else if (code > SPOT_LIVES) {
        symbol.twin_distance = code - SPOT_LIVES;
    } else {
        symbol.lives = code;
    }
    return symbol;
}

void land_unpack(Position *land, const uint8_t *key, int size) {
    position_clear(land);
    for (const uint8_t *cursor = key; cursor < key + size;) {
        Symbol symbol = read_symbol(&cursor);
        int mark = land->mark_count;
        int twin = symbol.twin_distance > 0 ? mark - symbol.twin_distance : NO_MARK;
        position_add_mark(land, symbol.lives, twin, mark);
        if (symbol.ends & KEY_ENDS_BOUNDARY) {
            position_end_boundary(land);
        }
        if (symbol.ends & KEY_ENDS_REGION) {
            position_end_region(land);
        }
    }
}

/* What is needed to estimate one region's moves. Untouched spots are all alike, so count apart. */
typedef struct {
    int untouched, boundaries, marks;
    int chords;  /* pairs of marks on one boundary */
    int bridges; /* pairs of marks on different boundaries */
} RegionTally;

static double region_moves(const RegionTally *tally) {
    double sides = (double)(1 << MIN(tally->boundaries, 24)) / 2;
    double moves = tally->bridges + tally->chords * sides * (tally->untouched + 1);
    if (tally->untouched > 0) {
        moves += tally->marks + (tally->untouched > 1) + sides * tally->untouched;
    }
    return moves;
}

LandSize land_measure(const uint8_t *key, int size) {
    int lives = 0;
    double moves = 0;
    RegionTally tally = {0};
    int length = 0;
    for (const uint8_t *cursor = key; cursor < key + size;) {
        Symbol symbol = read_symbol(&cursor);
        lives += symbol.twin_distance > 0 ? 0 : symbol.lives;
        if (symbol.lives == SPOT_LIVES) {
            tally.untouched++;
        } else {
            tally.chords += length + (symbol.lives > 1);
            tally.bridges += tally.marks - length;
            tally.boundaries += length == 0;
            tally.marks++;
        }
        length = symbol.ends & KEY_ENDS_BOUNDARY ? 0 : length + 1;
        if (symbol.ends & KEY_ENDS_REGION) {
            moves += region_moves(&tally);
            tally = (RegionTally){0};
        }
    }
    return (LandSize){lives, (int)CLAMP(moves, 1, MOST_MOVES)};
}

/* a to z, then a' to z', and so on. */
static void append_letter(GString *text, int letter) {
    g_string_append_c(text, (char)('a' + letter % LETTERS));
    for (int prime = 0; prime < letter / LETTERS; prime++) {
        g_string_append_c(text, '\'');
    }
}

char *land_text(const Position *land) {
    GString *text = g_string_new(NULL);
    g_autofree int *letters = g_new0(int, (gsize)land->mark_count);
    int letter_count = 0;
    for (int index = 0; index < land->mark_count; index++) {
        const Mark *mark = &land->marks[index];
        if (index > 0 && mark->boundary != mark[-1].boundary) {
            g_string_append_c(text, mark->region == mark[-1].region ? '.' : '|');
        }
        if (mark->twin == NO_MARK) {
            g_string_append_c(text, (char)('0' + SPOT_LIVES - mark->lives));
        } else {
            letters[index] = mark->twin > index ? letter_count++ : letters[mark->twin];
            append_letter(text, letters[index]);
        }
    }
    return g_string_free(text, FALSE);
}
