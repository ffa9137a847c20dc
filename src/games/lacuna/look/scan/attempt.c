#include "games/lacuna/look/scan/attempt.h"

#include "engine/record/json_values.h"
#include "engine/record/reader.h"
#include "games/lacuna/anchors.h"
#include "games/lacuna/look/scan/qualms.h"
#include "games/lacuna/look/scan/unravel.h"
#include "scan/untangle.h"

/* A sheet with more than this is scribbled over, and searching it would take long. */
enum { MOST_TRACES = 5000 };

/* An unfinished game with more doubts than this is only the part that could be seen. */
enum { MOST_DOUBTS_OF_A_PART = 5 };

/* More flaws than this are not a slip of the pen that the rules can settle. */
enum { MOST_FLAWS_OVERRULED = 6 };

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
    enum { FAINT_PEN = 52, LEAST_INK_MM = 15 };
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

/* Unravels it and fills in the sighting. */
static SheetStanding read_weave(Sighting *sighting, Weave *weave, const BoardReading *reading) {
    const BoardFace *face = reading->face;
    g_autoptr(GArray) close_calls = weave_unravel(weave);
    g_auto(SeenGame) game = seen_game_of(weave);
    if (game.nodes->len == 0) {
        qualms_of_emptiness(sighting);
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

BoardAttempt board_attempt(const BoardReading *reading, double faintest) {
    const BoardFace *face = reading->face;
    g_autoptr(Sighting) sighting = sighting_new(GAME_LACUNA, &face->circle->warp);
    g_autoptr(FaceMarks) marks = face_marks_new(face, faintest, reading->options);
    if (marks->skeleton->traces->len > MOST_TRACES) {
        sighting_doubt(sighting, NULL, "the circle has too many marks in it to be read");
        return (BoardAttempt){g_steal_pointer(&sighting), STANDING_OPEN};
    }
    g_autoptr(JoinTable) table = join_table_new(marks);
    g_autoptr(Weave) weave = weave_new(table, &reading->rules.tokens);
    const SheetStanding standing = read_weave(sighting, weave, reading);
    sighting->is_blank = !sighting->json && has_only_grain(table);
    Sighting *overruled = overrule_flaws(weave, reading);
    return overruled ? (BoardAttempt){overruled, STANDING_CONFIRMED}
                     : (BoardAttempt){g_steal_pointer(&sighting), standing};
}
