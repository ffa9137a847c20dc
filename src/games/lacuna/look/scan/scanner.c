/* Reads each Lacuna board in a photo, as the best of several attempts. */
#include "games/lacuna/look/scan/attempt.h"
#include "games/lacuna/look/scan/qualms.h"

/* A board with nothing darker than this has only grain and shadows. */
enum { FAINTEST_PEN = 40 };

/* Those asked for; or else the built-in ones with this many anchors; or else the usual bag. */
static RuleSet rules_for(const RuleChoice *asked, int anchors) {
    RuleChoice choice = *asked;
    g_auto(GStrv) names = rules_built_in_names();
    for (char **name = names; *name && !(choice.has_rules && choice.rules.kind == GAME_LACUNA);
         name++) {
        choice.has_rules =
            rules_built_in(*name, &choice.rules, NULL) && choice.rules.anchors == anchors;
    }
    choice.count[GAME_LACUNA] = anchors;
    return rule_choice_resolve(&choice, GAME_LACUNA);
}

/* Losing a whole node raises fewer doubts than the clutter that comes into view with it. */
static guint badness(BoardAttempt attempt) {
    enum { UNCONFIRMED = 6, NO_RECORD = 100, NO_NODES = 1000 };
    const Sighting *sighting = attempt.sighting;
    const bool is_doubted = sighting->doubts->len > 0 && attempt.standing != STANDING_CONFIRMED;
    return sighting->doubts->len + (is_doubted ? UNCONFIRMED : 0) +
           (sighting->json ? 0 : NO_RECORD) + (sighting->marks->len ? 0 : NO_NODES);
}

/* Takes both, and gives back the second only if it is better. */
static BoardAttempt better_of(BoardAttempt first, BoardAttempt second) {
    const bool is_better = badness(second) < badness(first);
    sighting_free(is_better ? first.sighting : second.sighting);
    return is_better ? second : first;
}

/* Beside a felt pen, the other player's pencil is as faint as shading. */
static BoardAttempt try_fainter_pen(const BoardReading *usual, double share) {
    BoardFace face = *usual->face;
    BoardReading reading = *usual;
    face.pen_darkness *= share;
    reading.face = &face;
    const BoardAttempt attempt = board_attempt(&reading, 0.36);
    attempt.sighting->is_blank = false;
    return attempt;
}

/* Shading must be taken for paper and a faint pencil must not, so several levels are tried. */
static BoardAttempt try_levels(const BoardReading *reading) {
    static const double FAINTEST[] = {0.34, 0.24, 0.48, 0.6}, OTHER_PEN[] = {0.48, 0.32};
    BoardAttempt best = board_attempt(reading, FAINTEST[0]);
    if (best.sighting->is_blank) {
        return best;
    }
    for (size_t i = 1; i < G_N_ELEMENTS(FAINTEST) && badness(best) > 0; i++) {
        best = better_of(best, board_attempt(reading, FAINTEST[i]));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(OTHER_PEN) && badness(best) > 1; i++) {
        best = better_of(best, try_fainter_pen(reading, OTHER_PEN[i]));
    }
    return best;
}

/* Part of a tally may be out of the picture, so a shorter one than expected is the second choice.
 * A board with no tally at all may be one for any tokens. */
static BoardAttempt try_bags(const BoardReading *usual) {
    const RuleChoice *asked = &usual->options->rules;
    const TokenBag *printed = &usual->tally.all, *expected = &usual->rules.tokens;
    if (asked->has_rules || asked->has_tokens || token_bags_equal(printed, expected)) {
        return try_levels(usual);
    }
    BoardReading other = *usual;
    other.rules.tokens = *printed;
    other.rules.tokens.any = token_bag_total(printed) == 0;
    const bool is_first = token_bag_total(printed) >= token_bag_total(expected);
    const BoardAttempt first = try_levels(is_first ? &other : usual);
    if (badness(first) == 0 || first.sighting->is_blank ||
        (other.rules.tokens.any && first.sighting->json)) {
        return first;
    }
    const BoardAttempt second = try_levels(is_first ? usual : &other);
    if (other.rules.tokens.any) {
        sighting_doubt(second.sighting, NULL,
                       "no tally can be seen and the nodes do not fit the usual bag, so any tokens "
                       "were allowed; to check them, give ⟦tokens⟧");
    }
    return better_of(first, second);
}

static Sighting *read_board(const SeenCircle *circle, const Photo *photo,
                            const ScanOptions *options) {
    g_autoptr(BoardFace) face = board_face_new(circle, photo);
    if (face->pen_darkness < FAINTEST_PEN) {
        Sighting *blank = sighting_new(GAME_LACUNA, &circle->warp);
        blank->is_blank = true;
        qualms_of_emptiness(blank);
        return blank;
    }
    const RuleSet rules = rules_for(&options->rules, circle->rim.anchors);
    const BoardReading reading = {photo, options, face, rules,
                                  tally_of_board(circle, photo, &rules.tokens)};
    Sighting *best = try_bags(&reading).sighting;
    if (!circle->is_sure) {
        sighting_doubt(best, NULL, "the letters are hard to read, so anchor A may be misplaced");
    }
    qualms_of_view(best, face, photo);
    return best;
}

static void read_boards(const Photo *photo, const ScanOptions *options, GPtrArray *sightings) {
    int unread = 0;
    g_autoptr(GArray) circles = circles_find(photo->darkness, &unread);
    for (guint i = 0; i < circles->len; i++) {
        g_ptr_array_add(sightings,
                        read_board(&g_array_index(circles, SeenCircle, i), photo, options));
    }
    /* Boards that are left over on a sheet of several are no fault. */
    for (guint i = sightings->len; i-- > 0 && sightings->len > 1;) {
        if (((Sighting *)sightings->pdata[i])->is_blank) {
            g_ptr_array_remove_index(sightings, i);
        }
    }
    if (unread > 0) {
        sighting_doubt(sightings->pdata[sightings->len - 1], NULL,
                       "the letters of another board on this sheet cannot be made out; if it has a "
                       "game, photograph it by itself");
    }
}

const PhotoReader LACUNA_SCANNER = {read_boards};
