/* Reads the games of Sprouts in a photo, and says what is doubtful in each. */
#include "engine/game/house_rules.h"
#include "engine/record/writer.h"
#include "games/sprouts/look/scan/looks.h"
#include "games/sprouts/look/scan/peel.h"
#include "scan/sighting.h"

static void tell_qualm(Sighting *sighting, const Photo *photo, DoodleFrame frame, Qualm qualm) {
    static const char *const WORDS[][2] = {
        [QUALM_NO_GAME] = {"no game of Sprouts gives these spots and lines; look first",
                           "for a spot or a line that is faint, missing or one too many"},
        [QUALM_CROSSING] = {"two lines seem to cross", "and the rules do not allow that"},
        [QUALM_STRAY_LINE] = {"a line", "was left out, since it does not fit the game; if it "
                                        "belongs, go over it and its spots"},
        [QUALM_RIVAL] = {"the marks",
                         "can be read in more than one way; check the spots and lines there"},
        [QUALM_MENDED] = {"the marks", "were read as the rules require, and not as they look; "
                                       "check the spots and lines there"},
        [QUALM_STRUCK] =
            {"the line", "has a stroke or a scribble on it, which may be a spot or a crossing out"},
        [QUALM_LONE_DOT] = {"the dot", "has no line, and was not counted as a spot"},
        [QUALM_APART] = {"the drawing", "stands apart, and was taken for part of the same game; if "
                                        "it is not, photograph each game alone"},
    };
    const Vec place = doodle_frame_units(frame, qualm.at);
    sighting_doubt(sighting, &place, "%s at %.0f%% across and %.0f%% down the photo %s",
                   WORDS[qualm.kind][0], 100 * qualm.at.x / photo->darkness->width,
                   100 * qualm.at.y / photo->darkness->height, WORDS[qualm.kind][1]);
}

static int graver_first(const void *a, const void *b) {
    return (int)((const Qualm *)a)->kind - (int)((const Qualm *)b)->kind;
}

/* One for each place, and only the first few. */
static void tell_qualms(Sighting *sighting, const InkedPage *page, DoodleFrame frame,
                        GArray *qualms) {
    enum { MOST_TOLD = 4 };
    g_array_sort(qualms, graver_first);
    for (guint i = 0; i < qualms->len && sighting->doubts->len < MOST_TOLD; i++) {
        const Qualm *all = &g_array_index(qualms, Qualm, 0);
        guint earlier = 0;
        while (vec_distance(all[earlier].at, all[i].at) > 12 * page->mm) {
            earlier++;
        }
        if (earlier == i) {
            tell_qualm(sighting, page->photo, frame, all[i]);
        }
    }
}

static Sighting *sighting_of(const Doodle *doodle, DoodleFrame frame) {
    WarpPin pins[4];
    for (int i = 0; i < 4; i++) {
        pins[i].sheet = (Vec){i % 2 ? BOARD_UNITS : 0, i / 2 ? BOARD_UNITS : 0};
        pins[i].photo = doodle_frame_pixel(frame, pins[i].sheet);
    }
    Warp warp;
    warp_fit(&warp, pins, 4);
    Sighting *sighting = sighting_new(GAME_SPROUTS, &warp);
    for (int i = 0; i < (int)doodle->lines->len; i++) {
        const GArray *pixels = doodle_line(doodle, i)->points;
        g_autofree Vec *points = g_new(Vec, pixels->len);
        for (guint k = 0; k < pixels->len; k++) {
            points[k] = doodle_frame_units(frame, g_array_index(pixels, Vec, k));
        }
        sighting_mark(sighting, points, (int)pixels->len, NOBODY);
    }
    for (int i = 0; i < (int)doodle->spots->len; i++) {
        const Vec at = doodle_frame_units(frame, doodle_spot(doodle, i)->at);
        sighting_mark(sighting, &at, 1, NOBODY);
    }
    return sighting;
}

static bool has_dots(const Doodle *doodle) {
    guint dots = 0;
    for (int i = 0; i < (int)doodle->spots->len; i++) {
        const MazeNode *node = doodle_spot(doodle, i)->node;
        dots += !node->is_tick && node->spot_cost < PLAIN_SPOT_COST;
    }
    return 4 * dots >= doodle->spots->len;
}

static void doubt_the_game(Sighting *sighting, const Doodle *doodle, const Record *record,
                           int spots_asked) {
    const Game *game = record->game;
    if (!game_is_over(game)) {
        sighting_doubt(sighting, NULL,
                       "play could go on after the %d moves that were found; if the game was "
                       "finished, something was missed",
                       game->move_count);
    }
    if (record->starts_unknown && doodle_printed_count(doodle) > 0) {
        sighting_doubt(sighting, NULL,
                       "these lines make a game of %d starting spots, but not from the %d printed "
                       "ones that were found",
                       game->rules.spots, doodle_printed_count(doodle));
    } else if (spots_asked > 0 && spots_asked != game->rules.spots) {
        sighting_doubt(sighting, NULL,
                       "these lines make a game of %d starting spots, and not of %d",
                       game->rules.spots, spots_asked);
    }
    if (!has_dots(doodle)) {
        sighting_doubt(sighting, NULL,
                       "few of the spots are dots; if these are the crosses and bars of Brussels "
                       "Sprouts, the record is wrong, and the game must be typed");
    }
}

/* With no printed spots to vouch for it, a drawing with many doubts for its size, or few clear
 * spots, is as likely to be something else. */
static bool is_too_doubtful(const SeenPiece *game, const Sighting *sighting) {
    const guint doubts = sighting->doubts->len, lines = game->doodle->lines->len;
    const bool only_apart =
        doubts == 1 && g_array_index(game->qualms, Qualm, 0).kind == QUALM_APART;
    const bool is_faint = 3 * doodle_sure_count(game->doodle) < (int)game->doodle->spots->len;
    return doodle_printed_count(game->doodle) == 0 && doubts > 0 && !only_apart &&
           (!game->is_finished || 3 * doubts > lines || is_faint);
}

static bool has_sprouts_rules(const RuleChoice *choice) {
    return choice->has_rules && choice->rules.kind == GAME_SPROUTS;
}

/* Rules that were asked for come first; then a board's minus signs make the game misère. */
static RuleSet rules_of(const Doodle *doodle, const RuleChoice *choice) {
    RuleSet rules = rule_choice_resolve(choice, GAME_SPROUTS);
    int signs = 0;
    for (int i = 0; i < (int)doodle->spots->len; i++) {
        const DoodleSpot *spot = doodle_spot(doodle, i);
        signs += doodle_spot_is_printed(spot) && spot->node->dot->has_minus;
    }
    if (2 * signs > doodle_printed_count(doodle) && !has_sprouts_rules(choice)) {
        rules_built_in(game_rules(GAME_SPROUTS)->settings->misere_name, &rules, NULL);
    }
    return rules;
}

/* The winner depends on it. It is no doubt of the reading, and nearly every game is normal, so it
 * is not a warning. */
static void note_assumed_rules(Record *record) {
    const Note note = {g_strdup("assumed"), g_strdup("normal play, in which the last line wins")};
    g_array_append_val(record->headers.notes, note);
}

static Sighting *sight_game(const InkedPage *page, const SeenPiece *game,
                            const RuleChoice *choice) {
    const RuleSet rules = rules_of(game->doodle, choice);
    const DoodleFrame frame = doodle_frame(game->doodle);
    Sighting *sighting = sighting_of(game->doodle, frame);
    Qualm fault = {QUALM_CROSSING, doodle_spot(game->doodle, 0)->at};
    g_autoptr(Record) record = game->is_legal ? peel_record(game->doodle, &rules, &fault.at) : NULL;
    if (record && doodle_printed_count(game->doodle) == 0 && !has_sprouts_rules(choice)) {
        note_assumed_rules(record);
    }
    g_autoptr(Drawing) drawing = record ? record_own_drawing(record) : NULL;
    sighting->json = drawing ? record_to_json(record, drawing) : NULL;
    g_array_append_vals(game->qualms, &fault, game->is_legal && !sighting->json);
    tell_qualms(sighting, page, frame, game->qualms);
    if (is_too_doubtful(game, sighting)) {
        g_clear_pointer(&sighting->json, g_free);
    }
    if (record && sighting->json) {
        doubt_the_game(sighting, game->doodle, record, choice->count[GAME_SPROUTS]);
    }
    return sighting;
}

static void read_photo(const Photo *photo, const ScanOptions *options, GPtrArray *sightings) {
    const RuleSet rules = rule_choice_resolve(&options->rules, GAME_SPROUTS);
    g_autoptr(PageLook) best = look_at_page(photo, options, &rules);
    for (guint i = 0; i < best->games->len; i++) {
        g_ptr_array_add(sightings, sight_game(best->page, &g_array_index(best->games, SeenPiece, i),
                                              &options->rules));
    }
}

const PhotoReader SPROUTS_SCANNER = {read_photo};
