/* Reads each Lacuna board in a photo. */
#include "engine/record/json_values.h"
#include "engine/record/reader.h"
#include "games/lacuna/anchors.h"
#include "games/lacuna/look/scan/bag.h"
#include "games/lacuna/look/scan/qualms.h"
#include "games/lacuna/look/scan/unravel.h"
#include "scan/untangle.h"

/* A sheet with more than this is scribbled over, and searching it would take long. */
enum { MOST_TRACES = 5000 };

/* An unfinished game with more doubts than this is only the part that could be seen. */
enum { MOST_DOUBTS_OF_A_PART = 5 };

/* More flaws than this are not a slip of the pen that the rules can settle. */
enum { MOST_FLAWS_OVERRULED = 6 };

/* Below the first, a board has only grain and shadows. Below the second it may have no more. */
enum { FAINTEST_PEN = 40, FAINT_PEN = 52 };

/* What stays the same from one try at a board to the next. */
typedef struct {
    const Photo *photo;
    const ScanOptions *options;
    const BoardFace *face;
    RuleSet rules;
    SeenTally tally;
} BoardReading;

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

static void mark_game(Sighting *sighting, const SeenGame *game, const BoardFace *face) {
    for (int i = 0; i < (int)game->nodes->len; i++) {
        const SeenNode *node = seen_node(game, i);
        for (int strand = 0; strand < node->strand_count; strand++) {
            const Polyline *line = seen_line(game, node->first_strand + strand);
            g_autofree Vec *points = g_new(Vec, (size_t)line->count);
            for (int at = 0; at < line->count; at++) {
                points[at] =
                    (Vec){coord_units(line->points[at].x), coord_units(line->points[at].y)};
            }
            sighting_mark(sighting, points, line->count, node->owner);
        }
        const Vec centre = board_face_units(face, node->dot->centre);
        sighting_mark(sighting, &centre, 1, node->owner);
    }
}

/* NULL when parting the lines has left the node with other anchors: then two of them cross. */
static json_t *node_json(const SeenGame *game, const SeenNode *node, const Weave *weave,
                         int anchors) {
    json_t *strands = json_array();
    const int end = node->first_strand + node->strand_count;
    for (int strand = node->first_strand; strand < end; strand++) {
        const int anchor = weave_strand(weave, strand)->anchor;
        int index = node->first_strand;
        while (index < end &&
               !point_equal(polyline_last(seen_line(game, index)), anchor_point(anchor, anchors))) {
            index++;
        }
        if (index == end) {
            json_decref(strands);
            return NULL;
        }
        const Polyline *line = seen_line(game, index);
        json_array_append_new(strands, json_pack("{ss so}", "to", anchor_name(anchor).text, "path",
                                                 json_points(line->points, 1, line->count - 1)));
    }
    return json_pack("{so si so}", "node",
                     json_point(seen_line(game, node->first_strand)->points[0]), "player",
                     node->owner == PLAYER_FIRST ? 1 : 2, "strands", strands);
}

static char *game_json(Sighting *sighting, const SeenGame *game, const Weave *weave,
                       const BoardReading *reading) {
    const RuleSet *rules = &reading->rules;
    json_t *moves = json_array();
    for (int i = 0; i < (int)game->nodes->len; i++) {
        if (json_array_append_new(moves,
                                  node_json(game, seen_node(game, i), weave, rules->anchors))) {
            qualm_at(sighting, reading->face, seen_node(game, i)->dot->centre, "the node",
                     "has a strand that seems to cross another");
            json_decref(moves);
            return NULL;
        }
    }
    g_autofree char *bag = token_bag_text(&rules->tokens);
    return json_take_line(json_pack(
        "{si ss ss si ss sb so}", "leadlight", 1, "game", game_kind_name(GAME_LACUNA), "rules",
        rules->base, "anchors", rules->anchors, "tokens", bag, "history", false, "moves", moves));
}

static bool has_only_grain(const JoinTable *table) {
    enum { LEAST_INK_MM = 15 };
    double ink_mm = 0;
    for (int trace = 0; trace < table->trace_count; trace++) {
        ink_mm += table->ink_mm[trace];
    }
    return ink_mm < LEAST_INK_MM || table->marks->face->pen_darkness < FAINT_PEN;
}

static bool has_odd_turns(const SeenGame *game) {
    int lead = 0;
    for (int i = 0; i < (int)game->nodes->len; i++) {
        lead += seen_node(game, i)->owner == PLAYER_FIRST ? 1 : -1;
    }
    return abs(lead) > 1;
}

typedef enum {
    STANDING_OPEN, /* illegal or unfinished */
    STANDING_FINISHED,
    STANDING_CONFIRMED, /* by the turns too, and by the tally if there is one */
} SheetStanding;

/* The engine has the last word. */
static SheetStanding referee(Sighting *sighting, const SeenGame *game,
                             const BoardReading *reading) {
    g_autoptr(Record) record = record_from_text("photo", sighting->json, NULL);
    if (!record_is_legal(record)) {
        g_clear_pointer(&sighting->json, g_free);
        g_autofree char *why = g_strconcat("cannot be right: ", record->error.message, NULL);
        qualm_at(sighting, reading->face,
                 seen_node(game, MAX(record->error.move - 1, 0))->dot->centre, "the node", why);
    } else {
        qualms_of_tally(sighting, record->game, &reading->tally);
    }
    if (!sighting->json || !game_is_over(record->game)) {
        return STANDING_OPEN;
    }
    const bool lacks_nodes = token_bag_total(&reading->tally.crossed) > record->game->move_count;
    return lacks_nodes || has_odd_turns(game) ? STANDING_FINISHED : STANDING_CONFIRMED;
}

static void doubt_emptiness(Sighting *sighting) {
    sighting_doubt(sighting, NULL, "no node with strands can be seen on this Lacuna board");
}

/* Unravels it and fills in the sighting. */
static SheetStanding read_weave(Sighting *sighting, Weave *weave, const BoardReading *reading) {
    const BoardFace *face = reading->face;
    g_autoptr(GArray) close_calls = weave_unravel(weave);
    g_auto(SeenGame) game = seen_game_of(weave);
    if (game.nodes->len == 0) {
        doubt_emptiness(sighting);
        return STANDING_OPEN;
    }
    const OwnersVerdict owners = owners_assign(&game, face, reading->photo, reading->options);
    mark_game(sighting, &game, face);
    qualms_of_flaws(sighting, weave);
    if (weave->flaws->len == 0 && owners != OWNERS_ALIKE) {
        untangle_lines(game.lines);
        sighting->json = game_json(sighting, &game, weave, reading);
    }
    const SheetStanding standing =
        sighting->json ? referee(sighting, &game, reading) : STANDING_OPEN;
    qualms_of_owners(sighting, &game, face, owners);
    qualms_of_ink(sighting, weave, close_calls);
    if (standing == STANDING_OPEN && sighting->doubts->len > MOST_DOUBTS_OF_A_PART) {
        g_clear_pointer(&sighting->json, g_free);
    }
    return standing;
}

/* A cross through a line or a number in a region looks like a node. Leaving ink out can make any
 * sheet legal, so this gives NULL unless what remains is a whole game. */
static Sighting *overrule_flaws(const Weave *flawed, const BoardReading *reading) {
    if (flawed->flaws->len == 0 || flawed->flaws->len > MOST_FLAWS_OVERRULED) {
        return NULL;
    }
    g_autoptr(Sighting) sighting = sighting_new(GAME_LACUNA, &reading->face->circle->warp);
    g_autoptr(Weave) weave = weave_stricter(flawed);
    qualms_of_overruled(sighting, flawed);
    return read_weave(sighting, weave, reading) == STANDING_CONFIRMED ? g_steal_pointer(&sighting)
                                                                      : NULL;
}

static Sighting *try_reading(const BoardReading *reading, double faintest) {
    const BoardFace *face = reading->face;
    g_autoptr(Sighting) sighting = sighting_new(GAME_LACUNA, &face->circle->warp);
    g_autoptr(FaceMarks) marks = face_marks_new(face, faintest, reading->options);
    if (marks->skeleton->traces->len > MOST_TRACES) {
        sighting_doubt(sighting, NULL, "the circle has too many marks in it to be read");
        return g_steal_pointer(&sighting);
    }
    g_autoptr(JoinTable) table = join_table_new(marks);
    g_autoptr(Weave) weave = weave_new(table, &reading->rules.tokens);
    read_weave(sighting, weave, reading);
    sighting->is_blank = !sighting->json && has_only_grain(table);
    Sighting *overruled = overrule_flaws(weave, reading);
    return overruled ? overruled : g_steal_pointer(&sighting);
}

static guint badness(const Sighting *sighting) {
    enum { NO_RECORD = 100, NO_NODES = 1000 };
    return sighting->doubts->len + (sighting->json ? 0 : NO_RECORD) +
           (sighting->marks->len ? 0 : NO_NODES);
}

/* Takes both, and gives back the second only if it is better. */
static Sighting *better_of(Sighting *first, Sighting *second) {
    const bool is_better = badness(second) < badness(first);
    sighting_free(is_better ? first : second);
    return is_better ? second : first;
}

/* Shading must be taken for paper and a faint pencil must not, so several levels are tried. */
static Sighting *try_levels(const BoardReading *reading) {
    static const double FAINTEST[] = {0.34, 0.24, 0.48, 0.6};
    Sighting *best = try_reading(reading, FAINTEST[0]);
    for (size_t i = 1; i < G_N_ELEMENTS(FAINTEST) && badness(best) > 0 && !best->is_blank; i++) {
        best = better_of(best, try_reading(reading, FAINTEST[i]));
    }
    return best;
}

/* Part of a tally may be out of the picture, so a shorter one than expected is the second choice.
 * A board with no tally at all may be one for any tokens. */
static Sighting *try_bags(const BoardReading *usual) {
    const RuleChoice *asked = &usual->options->rules;
    const TokenBag *printed = &usual->tally.all, *expected = &usual->rules.tokens;
    if (asked->has_rules || asked->has_tokens || token_bags_equal(printed, expected)) {
        return try_levels(usual);
    }
    BoardReading other = *usual;
    other.rules.tokens = *printed;
    other.rules.tokens.any = token_bag_total(printed) == 0;
    const bool is_first = token_bag_total(printed) >= token_bag_total(expected);
    Sighting *first = try_levels(is_first ? &other : usual);
    if (badness(first) == 0 || first->is_blank || (other.rules.tokens.any && first->json)) {
        return first;
    }
    Sighting *second = try_levels(is_first ? usual : &other);
    if (other.rules.tokens.any) {
        sighting_doubt(second, NULL,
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
        doubt_emptiness(blank);
        return blank;
    }
    const RuleSet rules = rules_for(&options->rules, circle->rim.anchors);
    Sighting *best = try_bags(
        &(BoardReading){photo, options, face, rules, tally_of_board(circle, photo, &rules.tokens)});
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
