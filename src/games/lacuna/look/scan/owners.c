/* Each sign is a number from -1, for the first player, to 1 for the second. */
#include "games/lacuna/look/scan/owners.h"

#define LEAST_HUE_GAP 0.055

static double sign_of(double value, double middle, double spread) {
    return CLAMP((value - middle) / spread, -1, 1);
}

static double hollow_sign(const SeenNode *node) {
    return sign_of(node->dot->hollow, 0.45, 0.2);
}

static double ringed_sign(const SeenNode *node) {
    return fmax(hollow_sign(node), sign_of(node->dot->ringed, 0.7, 0.15));
}

/* Dashes break every 4 to 10 mm, and a lifted pen far less often. Short strands say little. */
static double dashed_sign(const SeenNode *node) {
    return sign_of(node->breaks - node->length_mm / 14, 0.5, 2.5);
}

typedef struct {
    Vec hues[2];
    bool are_two;
} PenPair;

static double pen_sign(const PenPair *pens, InkSample ink) {
    const Vec gap = vec_minus(pens->hues[1], pens->hues[0]);
    const double along = vec_dot(vec_minus(inks_hue(ink), pens->hues[0]), gap);
    return sign_of(along / (vec_dot(gap, gap) + 1e-12), 0.5, 0.35);
}

/* Two means, starting from the two nodes that differ most. */
static PenPair find_pens(const SeenGame *game) {
    const int count = (int)game->nodes->len;
    PenPair pens = {0};
    for (int pair = 0; pair < count * count; pair++) {
        const Vec one = inks_hue(seen_node(game, pair / count)->ink);
        const Vec other = inks_hue(seen_node(game, pair % count)->ink);
        if (vec_distance(one, other) > vec_distance(pens.hues[0], pens.hues[1])) {
            pens = (PenPair){.hues = {one, other}};
        }
    }
    for (int round = 0; round < 4; round++) {
        InkSample sums[2] = {0};
        for (int i = 0; i < count; i++) {
            inks_add(&sums[pen_sign(&pens, seen_node(game, i)->ink) > 0], seen_node(game, i)->ink);
        }
        pens = (PenPair){.hues = {inks_hue(sums[0]), inks_hue(sums[1])}};
    }
    double scatter = 0;
    for (int i = 0; i < count; i++) {
        const InkSample ink = seen_node(game, i)->ink;
        scatter += vec_distance(inks_hue(ink), pens.hues[pen_sign(&pens, ink) > 0]) / count;
    }
    pens.are_two = vec_distance(pens.hues[0], pens.hues[1]) > fmax(LEAST_HUE_GAP, 4 * scatter);
    return pens;
}

/* What is above a name line. */
typedef struct {
    double sign; /* 0 when it is neither pen's, or there is nothing */
    bool is_ample;
} NameInk;

/* `side` is -1 for the left corner. The
 * line itself is passed over, in case the paper's curl brings it into view. */
static NameInk name_ink(const PenPair *pens, const BoardFace *face, const Photo *photo, int side) {
    enum { ALONG = 12, LEAST_INK_MM2 = 4 };
    const SeenCircle *circle = face->circle;
    const double margin = circle->rim.margin_mm / circle->mm_per_unit,
                 step = 1 / FACE_MM / circle->mm_per_unit;
    const double scale = fmin(1, (BOARD_UNITS + 2 * margin) * circle->mm_per_unit / 135);
    const Vec corner = {side < 0 ? -margin - 3 : BOARD_UNITS - 20,
                        1.5 * scale / circle->mm_per_unit - margin};
    g_autoptr(Pixmap) flat = warp_pixmap(&circle->warp, photo->flat, corner, step,
                                         (int)((23 + margin) / step), (int)(6 * scale * FACE_MM));
    g_autoptr(Plane) darkness = inks_darkness(flat);
    const double least = 0.5 * face->pen_darkness;
    InkSample ink = {0};
    int count = 0;
    for (int y = 0; y < flat->height; y++) {
        for (int x = ALONG; x < flat->width - ALONG; x++) {
            if (plane_at(darkness, x, y) > least &&
                (plane_at(darkness, x - ALONG, y) < least / 2 ||
                 plane_at(darkness, x + ALONG, y) < least / 2)) {
                inks_sample(&ink, flat, (Vec){x, y});
                count++;
            }
        }
    }
    const Vec hue = inks_hue(ink);
    const double miss = fmin(vec_distance(hue, pens->hues[0]), vec_distance(hue, pens->hues[1]));
    const bool is_a_pen = miss < 0.05 + 0.3 * vec_distance(pens->hues[0], pens->hues[1]);
    const double ink_mm2 = count / (scale * FACE_MM * FACE_MM);
    return (NameInk){is_a_pen && ink_mm2 > 0.5 ? pen_sign(pens, ink) : 0, ink_mm2 > LEAST_INK_MM2};
}

/* Names in one ink, as on a board that was printed with them, say nothing however short one is. */
static double names_sign(const PenPair *pens, const BoardFace *face, const Photo *photo) {
    const NameInk left = name_ink(pens, face, photo, -1), right = name_ink(pens, face, photo, 1);
    return left.sign * right.sign > 0 ? 0 : right.sign * right.is_ample - left.sign * left.is_ample;
}

typedef double NodeSign(const SeenNode *node);

/* How well a way of drawing goes with the pens, from -1 to 1. */
static double agreement(const SeenGame *game, const PenPair *pens, NodeSign *sign) {
    double sum = 0;
    for (int i = 0; i < (int)game->nodes->len; i++) {
        sum += sign(seen_node(game, i)) * pen_sign(pens, seen_node(game, i)->ink);
    }
    return sum / game->nodes->len;
}

/* Whether some of the nodes are drawn each way. */
static bool divides(const SeenGame *game, NodeSign *sign) {
    guint sides[2] = {0, 0};
    for (int i = 0; i < (int)game->nodes->len; i++) {
        const double value = sign(seen_node(game, i));
        sides[value > 0] += fabs(value) > 0.3;
    }
    return 4 * MIN(sides[0], sides[1]) >= game->nodes->len;
}

static bool fits_turns(const SeenGame *game, NodeSign *sign) {
    guint seconds = 0;
    for (int i = 0; i < (int)game->nodes->len; i++) {
        seconds += sign(seen_node(game, i)) > 0;
    }
    return seconds == game->nodes->len / 2;
}

/* A filled node among close lines can seem ringed, so rings with ink in them count only where one
 * pen was used and the turns bear them out. */
static NodeSign *choose_ring_sign(const SeenGame *game, const PenPair *pens) {
    return !pens->are_two && !fits_turns(game, hollow_sign) && fits_turns(game, ringed_sign)
               ? ringed_sign
               : hollow_sign;
}

/* How much each sign counts. The pens' weight is negative if they were found the other way round.
 */
typedef struct {
    double pen, dashed, hollow;
} SignWeights;

static OwnersVerdict weigh_pens(const SeenGame *game, const PenPair *pens, double by_name,
                                SignWeights *weights) {
    const double hollow = agreement(game, pens, hollow_sign);
    const double dashed = agreement(game, pens, dashed_sign);
    const double by_style = (fabs(hollow) > 0.55 ? hollow : 0) + (fabs(dashed) > 0.55 ? dashed : 0);
    int lead = 0; /* the first player has the odd node */
    for (int i = 0; i < (int)game->nodes->len; i++) {
        lead += pen_sign(pens, seen_node(game, i)->ink) > 0 ? -1 : 1;
    }
    const double told = by_style != 0         ? by_style
                        : fabs(by_name) > 0.5 ? by_name
                        : abs(lead) == 1      ? lead
                                              : 0;
    /* The board prints the first player in red, which makes the redder pen the better guess. */
    const double first = told != 0 ? told : pens->hues[0].x - pens->hues[1].x;
    *weights = (SignWeights){copysign(2, first), fabs(dashed) > 0.55, fabs(hollow) > 0.55};
    return told == 0                            ? OWNERS_EITHER_WAY
           : by_name * copysign(1, told) < -0.5 ? OWNERS_AT_ODDS
                                                : OWNERS_TOLD;
}

static void flip(SeenNode *node) {
    node->owner = node->owner == PLAYER_FIRST ? PLAYER_SECOND : PLAYER_FIRST;
}

static void heed_taps(SeenNode *node, const BoardFace *face, const ScanOptions *options) {
    for (const Mend *mend = options->mends; mend < options->mends + options->mend_count; mend++) {
        if (mend->kind == MEND_FLIP_OWNER &&
            vec_distance(board_face_from_photo(face, mend->points[0]), node->dot->centre) <
                node->dot->radius + 1.5 * FACE_MM) {
            flip(node);
            node->is_owner_sure = true;
        }
    }
}

static bool has_flips(const ScanOptions *options) {
    bool any = false;
    for (int i = 0; i < options->mend_count; i++) {
        any |= options->mends[i].kind == MEND_FLIP_OWNER;
    }
    return any;
}

OwnersVerdict owners_assign(const SeenGame *game, const BoardFace *face, const Photo *photo,
                            const ScanOptions *options) {
    const PenPair pens = find_pens(game);
    NodeSign *const ring_sign = choose_ring_sign(game, &pens);
    SignWeights weights = {0, 1.3 * divides(game, dashed_sign), divides(game, ring_sign)};
    OwnersVerdict verdict = OWNERS_TOLD;
    if (pens.are_two) {
        verdict = weigh_pens(game, &pens, names_sign(&pens, face, photo), &weights);
    }
    const bool are_alike = weights.pen == 0 && weights.dashed == 0 && weights.hollow == 0;
    if (are_alike && game->nodes->len > 1 && !has_flips(options)) {
        return OWNERS_ALIKE;
    }
    for (int i = 0; i < (int)game->nodes->len; i++) {
        SeenNode *node = seen_node(game, i);
        const double sign = weights.pen * pen_sign(&pens, node->ink) +
                            weights.dashed * dashed_sign(node) + weights.hollow * ring_sign(node);
        node->owner = (sign > 0) != options->swap ? PLAYER_SECOND : PLAYER_FIRST;
        node->is_owner_sure = are_alike || fabs(sign) > 0.3;
        heed_taps(node, face, options);
    }
    return options->swap ? OWNERS_TOLD : verdict;
}
