#include "games/lacuna/look/scan/qualms.h"

#include "base/words.h"
#include "games/lacuna/anchors.h"

#define SAME_PLACE_MM 12.0
#define MOST_STRAY_MM 6.0
#define MOST_BARE_MM 5.0
#define MOST_BLOTTED_MM 12.0
#define LEAST_PX_PER_MM 2.5

enum { MOST_QUALMS = 12 };

/* One doubt is enough for one place. */
void qualm_at(Sighting *sighting, const BoardFace *face, Vec at, const char *before,
              const char *after) {
    const Vec place = board_face_units(face, at);
    for (guint i = 0; i < sighting->doubts->len; i++) {
        const ScanDoubt *doubt = &g_array_index(sighting->doubts, ScanDoubt, i);
        if (i + 1 >= MOST_QUALMS ||
            (doubt->has_place &&
             vec_distance(doubt->board, place) * face->circle->mm_per_unit < SAME_PLACE_MM)) {
            return;
        }
    }
    g_autofree char *words = board_face_place_words(face, at);
    sighting_doubt(sighting, &place, "%s %s %s", before, words, after);
}

static const char *flaw_words(const WeaveFlaw *flaw) {
    if (flaw->kind == FLAW_TOO_FEW_STRANDS) {
        return flaw->strands
                   ? "has only one strand that can be followed to an anchor; go over its strands"
                   : "has no strand that can be followed to an anchor; go over its strands";
    }
    return flaw->kind == FLAW_SAME_ANCHOR ? "seems to have two strands to one anchor"
                                          : "has a strand that seems to cross another";
}

/* Any of the nodes with so many strands may be the one at fault, so all are named. */
static void qualm_of_tokens(Sighting *sighting, const Weave *weave, int strands) {
    g_autoptr(GPtrArray) nodes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) anchors = g_string_new(NULL);
    for (int i = 0, first = 0, count = (int)weave->strands->len; i < count; i++) {
        g_string_append_printf(anchors, "%s%s", i > first ? "-" : "",
                               anchor_name(weave_strand(weave, i)->anchor).text);
        if (i + 1 == count || weave_strand(weave, i + 1)->dot != weave_strand(weave, i)->dot) {
            if (i + 1 - first == strands) {
                g_ptr_array_add(nodes, g_strdup(anchors->str));
            }
            g_string_truncate(anchors, 0);
            first = i + 1;
        }
    }
    g_ptr_array_add(nodes, NULL);
    g_autofree char *list = words_join((const char *const *)nodes->pdata, "and");
    g_autofree char *bag = token_bag_text(weave->bag);
    sighting_doubt(
        sighting, NULL,
        "the bag (%s) has too few tokens for the nodes with %d strands, at %s; look for a "
        "strand that was missed or added, or if the game had other tokens, give ⟦tokens⟧",
        bag, strands, list);
}

void qualms_of_emptiness(Sighting *sighting) {
    sighting_doubt(sighting, NULL, "no node with strands can be seen on this Lacuna board");
}

void qualms_of_flaws(Sighting *sighting, const Weave *weave) {
    const FaceMarks *marks = weave->table->marks;
    TokenBag lacking = {0};
    for (guint i = 0; i < weave->flaws->len; i++) {
        const WeaveFlaw *flaw = &g_array_index(weave->flaws, WeaveFlaw, i);
        if (flaw->kind == FLAW_NO_TOKEN) {
            lacking.count[MIN(flaw->strands, MAX_ANCHORS)]++;
        } else {
            qualm_at(sighting, marks->face, face_marks_dot(marks, flaw->dot)->centre, "the node",
                     flaw_words(flaw));
        }
    }
    for (int strands = MIN_TOKEN_VALUE; strands <= MAX_ANCHORS; strands++) {
        if (lacking.count[strands] > 0) {
            qualm_of_tokens(sighting, weave, strands);
        }
    }
}

void qualms_of_overruled(Sighting *sighting, const Weave *flawed) {
    const FaceMarks *marks = flawed->table->marks;
    for (guint i = 0; i < flawed->flaws->len; i++) {
        const WeaveFlaw *flaw = &g_array_index(flawed->flaws, WeaveFlaw, i);
        if (flaw->kind != FLAW_NO_TOKEN) {
            qualm_at(sighting, marks->face, face_marks_dot(marks, flaw->dot)->centre, "the ink",
                     "breaks the rules as it stands, so the nearest legal reading was taken");
        }
    }
    if (sighting->doubts->len == 0) {
        sighting_doubt(
            sighting, NULL,
            "the bag has no tokens for all that is drawn, so the nearest legal reading was taken");
    }
}

void qualms_of_owners(Sighting *sighting, const SeenGame *game, const BoardFace *face,
                      OwnersVerdict verdict) {
    static const char *const WORDS[] = {
        [OWNERS_EITHER_WAY] = "nothing shows which pen is the first player's; if the players are "
                              "the wrong way round, add ⟦swap⟧",
        [OWNERS_AT_ODDS] = "the pen with hollow nodes or dashes was taken as the second player's, "
                           "but the name lines say otherwise; if they are right, add ⟦swap⟧",
        [OWNERS_ALIKE] = "nothing shows whose each node is; draw a ring round each of the second "
                         "player's nodes, or go over that player's strands in another colour"};
    if (verdict != OWNERS_TOLD) {
        sighting_doubt(sighting, NULL, "%s", WORDS[verdict]);
    }
    for (int i = 0; verdict != OWNERS_ALIKE && i < (int)game->nodes->len; i++) {
        if (!seen_node(game, i)->is_owner_sure) {
            qualm_at(sighting, face, seen_node(game, i)->dot->centre, "the node",
                     "could be either player's");
        }
    }
}

/* Players forget to cross tokens off, so a finished game may have more nodes than crosses. */
void qualms_of_tally(Sighting *sighting, const Game *game, const SeenTally *tally) {
    TokenBag spent = {0};
    for (int move = 0; move < game->move_count; move++) {
        spent.count[game->moves[move].edge_count]++;
    }
    if (token_bag_total(&tally->crossed) >= game->move_count &&
        !token_bags_equal(&spent, &tally->crossed)) {
        g_autofree char *crossed = token_bag_text(&tally->crossed), *seen = token_bag_text(&spent);
        sighting_doubt(sighting, &tally->place,
                       "the tally has %s crossed off, but the nodes that were found spend %s",
                       crossed, seen);
    } else if (!game_is_over(game) && !game->rules.tokens.any &&
               !token_bags_equal(&spent, &tally->crossed)) {
        sighting_doubt(sighting, NULL,
                       "play could go on from what was found, and no tally confirms it; if the "
                       "game was finished, a node or a strand was missed");
    }
}

static Vec middle_of(const Weave *weave, int index) {
    const Trace *trace = skeleton_trace(weave->table->marks->skeleton, index);
    return trace_point(trace, 0, (int)trace->points->len / 2);
}

static void put_first(Sighting *sighting) {
    ScanDoubt *doubts = &g_array_index(sighting->doubts, ScanDoubt, 0);
    const ScanDoubt last = doubts[sighting->doubts->len - 1];
    memmove(doubts + 1, doubts, (sighting->doubts->len - 1) * sizeof *doubts);
    doubts[0] = last;
}

void qualms_of_view(Sighting *sighting, const BoardFace *face, const Photo *photo) {
    const Warp *warp = &face->circle->warp;
    const int anchors = face->circle->rim.anchors;
    double least_px_per_mm = INFINITY;
    for (int anchor = 0; anchor < anchors; anchor++) {
        const Vec at = board_face_units(face, board_face_anchor(face, anchor));
        const Vec seen = warp_to_photo(warp, at);
        if (!plane_holds(photo->darkness, (int)floor(seen.x), (int)floor(seen.y))) {
            sighting_doubt(sighting, &at,
                           "anchor %s is outside the picture; photograph the whole sheet",
                           anchor_name(anchor).text);
            put_first(sighting);
            return;
        }
        const Vec middle = warp_to_photo(warp, board_face_units(face, face->centre));
        least_px_per_mm =
            fmin(least_px_per_mm, vec_distance(seen, middle) * FACE_MM / face->radius);
    }
    if (!sighting->json && !sighting->is_blank && least_px_per_mm < LEAST_PX_PER_MM) {
        sighting_doubt(sighting, NULL,
                       "the board has too few pixels to show a pen's line clearly; hold the camera "
                       "closer, or use the photo at its full size");
        put_first(sighting);
    }
}

/* Scraps count together, since a lost strand may be all dashes. */
static double stray_round(const Weave *weave, int trace) {
    double ink_mm = 0;
    for (int other = 0; other < weave->table->trace_count; other++) {
        if (!weave->is_used[other] &&
            vec_distance(middle_of(weave, trace), middle_of(weave, other)) <
                SAME_PLACE_MM / 2 * FACE_MM) {
            ink_mm += weave->table->ink_mm[other];
        }
    }
    return ink_mm;
}

/* A scribble along a line is seen as a row of dots, which its strand passes through. */
static double blotted_round(const Weave *weave, Vec at) {
    const JoinTable *table = weave->table;
    double blotted_mm = 0;
    for (int end = 0; end < 2 * table->trace_count; end++) {
        if (weave->is_used[end / 2] &&
            vec_distance(at, table->ends[end].at) < SAME_PLACE_MM * FACE_MM) {
            const Join *join = join_at(table, weave->chosen[end]);
            blotted_mm += join->from == end ? join->blotted_mm : 0;
        }
    }
    return blotted_mm;
}

void qualms_of_ink(Sighting *sighting, const Weave *weave, const GArray *close_calls) {
    const JoinTable *table = weave->table;
    const BoardFace *face = table->marks->face;
    for (int dot = 0; dot < (int)table->marks->dots->len; dot++) {
        const SeenDot *seen = face_marks_dot(table->marks, dot);
        if (!weave->is_node[dot] && seen->evidence > 5) {
            qualm_at(sighting, face, seen->centre, "the mark",
                     "looks like a node, but was left out");
        }
    }
    for (guint i = 0; i < close_calls->len; i++) {
        qualm_at(sighting, face, g_array_index(close_calls, Vec, i), "the lines",
                 "could be read another way");
    }
    for (int end = 0; end < 2 * table->trace_count; end++) {
        if (!weave->is_used[end / 2]) {
            if (end % 2 == 0 && stray_round(weave, end / 2) > MOST_STRAY_MM) {
                qualm_at(sighting, face, middle_of(weave, end / 2), "the ink",
                         "is no part of any strand, and was left out");
            }
        } else if (join_at(table, weave->chosen[end])->bare_mm > MOST_BARE_MM) {
            qualm_at(sighting, face, table->ends[end].at, "the strand", "has a long gap");
        } else if (blotted_round(weave, table->ends[end].at) > MOST_BLOTTED_MM) {
            qualm_at(sighting, face, table->ends[end].at, "the strand",
                     "may have been crossed out, but was kept");
        }
    }
}
