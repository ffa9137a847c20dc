#include "games/sprouts/look/scan/looks.h"

#include "games/sprouts/look/scan/boards.h"

/* Along the photo, when it shows a whole sheet with a little of the table. */
#define PHOTO_MM 350.0

typedef struct {
    double zoom;
    int faintest;
} Squint;

static const Squint SQUINTS[] = {{1, 20}, {1, 34}, {1, 12}, {1.8, 20}, {3, 20}, {0.6, 20}};

void look_free(PageLook *look) {
    g_array_unref(look->games);
    maze_free(look->maze);
    inked_page_free(look->page);
    g_free(look);
}

static const SeenPiece *game_at(const PageLook *look, guint index) {
    return &g_array_index(look->games, SeenPiece, index);
}

static PageLook *look_new(const Photo *photo, const Plane *darkness, const ScanOptions *options,
                          const RuleSet *rules, Squint squint) {
    const double mm = fmax(2, squint.zoom * MAX(darkness->width, darkness->height) / PHOTO_MM);
    PageLook *look = g_new(PageLook, 1);
    look->page = inked_page_new(photo, darkness, options, mm, squint.faintest);
    look->maze = maze_new(look->page);
    look->games = pieces_find(look->maze, rules);
    boards_gather(look->games, look->maze, rules);
    return look;
}

/* More of the ink explained is better, and above all in finished games. The number of lines is no
 * guide, since a look that takes specks for spots has more. */
static double merit_of(const PageLook *look) {
    double merit = 0;
    for (guint i = 0; i < look->games->len; i++) {
        const SeenPiece *game = game_at(look, i);
        const double share = game->is_finished        ? 1
                             : !game->is_legal        ? 0.5
                             : game->qualms->len == 0 ? 0.9
                                                      : 0.6;
        merit += share * (1 - 0.04 * MIN(game->qualms->len, 5)) * doodle_length(game->doodle);
    }
    return merit;
}

static bool is_sure(const PageLook *look) {
    bool sure = look->games->len > 0;
    for (guint i = 0; i < look->games->len; i++) {
        const SeenPiece *game = game_at(look, i);
        for (guint k = 0; k < game->qualms->len; k++) {
            sure = sure && g_array_index(game->qualms, Qualm, k).kind == QUALM_APART;
        }
        sure = sure && game->is_finished;
    }
    return sure;
}

static bool overlap(const Doodle *a, const Doodle *b) {
    return a->low.x < b->high.x && b->low.x < a->high.x && a->low.y < b->high.y &&
           b->low.y < a->high.y;
}

/* One that leaves out much of the ink is no rival, and nor is a doubtful, unfinished one with fewer
 * lines, which has most likely lost some. */
static bool is_rival(const SeenPiece *mine, const SeenPiece *theirs) {
    const guint lines = mine->doodle->lines->len, others = theirs->doodle->lines->len;
    return theirs->is_legal && overlap(mine->doodle, theirs->doodle) &&
           doodle_length(theirs->doodle) > 0.9 * doodle_length(mine->doodle) &&
           (theirs->is_finished || theirs->qualms->len == 0 ||
            (others >= lines && others <= lines + 4));
}

static void compare_looks(const PageLook *best, const PageLook *other) {
    for (guint i = 0; i < best->games->len; i++) {
        for (guint k = 0; k < other->games->len; k++) {
            const SeenPiece *mine = game_at(best, i), *theirs = game_at(other, k);
            Qualm qualm = {.kind = QUALM_RIVAL};
            if (is_rival(mine, theirs) && !doodle_same(mine->doodle, theirs->doodle,
                                                       SAME_PLACE_MM * best->page->mm, &qualm.at)) {
                g_array_append_val(mine->qualms, qualm);
            }
        }
    }
}

/* They see the same finished games. */
static bool looks_agree(const PageLook *first, const PageLook *second) {
    bool agree = first->games->len > 0 && first->games->len == second->games->len;
    for (guint i = 0; agree && i < first->games->len; i++) {
        agree = game_at(first, i)->is_finished &&
                doodle_same(game_at(first, i)->doodle, game_at(second, i)->doodle,
                            SAME_PLACE_MM * first->page->mm, &(Vec){0});
    }
    return agree;
}

/* Printed spots show that the scale is about right. A finer scale finds spots in any pen's line, so
 * it is a last resort. */
static bool is_worth_a_look(const PageLook *best, Squint squint) {
    if (best->games->len == 0) {
        return true;
    }
    const SeenPiece *game = game_at(best, 0);
    return squint.zoom < 1 ? !game->is_legal
                           : squint.zoom < 2 || doodle_printed_count(game->doodle) == 0;
}

PageLook *look_at_page(const Photo *photo, const ScanOptions *options, const RuleSet *rules) {
    g_autoptr(Plane) darkness = inked_page_darkness(photo);
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func((GDestroyNotify)look_free);
    PageLook *best = look_new(photo, darkness, options, rules, SQUINTS[0]);
    bool is_settled = is_sure(best);
    for (size_t i = 1; i < G_N_ELEMENTS(SQUINTS) && !is_settled; i++) {
        if (is_worth_a_look(best, SQUINTS[i])) {
            PageLook *look = look_new(photo, darkness, options, rules, SQUINTS[i]);
            const bool agree = looks_agree(best, look),
                       is_better = merit_of(look) > 1.02 * merit_of(best);
            g_ptr_array_add(others, is_better ? best : look);
            best = is_better ? look : best;
            is_settled = agree || is_sure(best);
        }
    }
    for (guint i = 0; i < others->len; i++) {
        compare_looks(best, others->pdata[i]);
    }
    return best;
}
