#include "print/sheets/blank.h"
#include "base/words.h"
#include "games/lacuna/lacuna.h"
#include "games/lacuna/look/dice.h"
#include "games/lacuna/look/token.h"
#include "print/figure/board.h"
#include "print/figure/ink.h"

#define LEAST_ANCHOR_GAP_MM 1.9
#define LEAST_WORDED_MM 72.0 /* a smaller circle leaves no room for words in its corners */

/* How far in from the side of a square its circle is, at `depth` from the top. */
static double corner_width(double side, double depth) {
    return side / 2 - sqrt(fmax(0, depth * (side - depth)));
}

/* A name goes in the corner above the circle, and a score in the one below. */
static void draw_corners(const Form *form, Rect area, Player player, const char *name) {
    double side = fmin(area.width, area.height);
    double unit = fmin(form->scale, side / 125);
    double width = corner_width(side, 10.5 * unit) + (area.width - side) / 2 - 4 * unit;
    bool left = player == PLAYER_FIRST;
    double edge = left ? area.x : area.x + area.width;
    double inward = left ? 1 : -1;
    Align align = left ? ALIGN_LEFT : ALIGN_RIGHT;
    Colour ink = ink_player(player, form->mono);
    TextStyle style = ink_bold(fmax(LEAST_TYPE_PT, 9 * unit), ink);
    double top = area.y + (area.height - side) / 2;
    width = fmin(width, 60 * unit);
    form_blank(form, name, (Vec){left ? edge : edge - width, top + 8.5 * unit}, width, align);
    Rect box = {left ? edge : edge - 15 * unit, top + side - 12 * unit, 15 * unit, 11 * unit};
    scene_stroke_rect(form->scene, box, 1.2 * unit, ink, (Pen){.width = 0.25 * unit});
    bool worded = side >= LEAST_WORDED_MM;
    double baseline = top + 8.5 * unit + (worded ? 1.2 * style_em_mm(style) : 0);
    ink_sample(form->scene, (Vec){edge + inward * 4.7 * unit, baseline + 3.2 * unit}, 9 * unit,
               player, form->mono);
    if (worded) {
        text_draw(form->scene, left ? "First" : "Second", style, (Vec){edge, baseline}, align);
        text_draw(form->scene, "Score", style, (Vec){edge, box.y - 1.5 * unit}, align);
    }
}

static void draw_circle(const Form *form, const RuleSet *rules, const SheetNames *names,
                        Rect area) {
    g_autoptr(Scene) figure = board_figure(rules, area.width, area.height);
    scene_place(form->scene, figure, (Vec){area.x, area.y}, 1);
    draw_corners(form, area, PLAYER_FIRST, names->players[0]);
    draw_corners(form, area, PLAYER_SECOND, names->players[1]);
}

static double crowded_circle_mm(const RuleSet *rules) {
    return rules->anchors * LEAST_ANCHOR_GAP_MM / G_PI;
}

static const PlayArea CIRCLE = {fmin, draw_circle, crowded_circle_mm};

static GArray *token_track(const RuleSet *rules, bool mono) {
    return track_of_tokens(&rules->tokens, mono);
}

static Prose *typing(const RuleSet *rules) {
    g_autofree char *lines = blank_quoted_headers(rules);
    g_autofree char *text = g_strdup_printf(
        "In `game.txt`, type the lines %s, then one for each node: `P1` or `P2` and its anchors, "
        "like `P1\u00a0A\u00a0B\u00a0C`. List two-strand nodes on the same two anchors outward "
        "from the shorter stretch of rim%s. "
        "Run `leadlight art game.txt` for the score and picture.",
        lines,
        rules->anchors % 2 == 0 ? " (if equal, the one clockwise from the earlier letter)" : "");
    return form_prose("No camera?", text);
}

static Prose *words(const RuleSet *rules, BoardWords which) {
    bool any = rules->tokens.any;
    g_autofree char *dice = which == WORDS_TRACK ? dice_method_text(&rules->tokens) : NULL;
    switch (which) {
    case WORDS_TURN:
        return form_prose("Your turn.",
                          any ? "Choose any number from 2 up. From a new node in any region, draw "
                                "that many strands to different anchors."
                              : "Draw two tokens; spend one, put one back. From a new node in any "
                                "region, draw that many strands to different anchors.");
    case WORDS_LINES:
        return form_prose("Strands", "may bend, but stay inside the circle and never cross or "
                                     "touch. Any number may share an anchor. Nobody passes.");
    case WORDS_END:
        return form_prose("Score",
                          any ? "one for each Lacuna: a region edged only by your strands and "
                                "the rim. Agree how many turns to play. The higher score wins."
                              : "one for each Lacuna: a region edged only by your strands and "
                                "the rim. Count when no token left fits anywhere. The higher "
                                "score wins.");
    case WORDS_TRACK_TITLE:
        return form_prose("Token tally.", "Cross off each token as it is spent.");
    case WORDS_TRACK:
        return form_prose("No tokens?", dice);
    case WORDS_ADVICE:
        return form_prose("Whose node?", "The first player’s nodes are filled. The second player’s "
                                         "are always hollow, even with two colours of pen.");
    case WORDS_AFTERWARDS:
        return blank_photo_words();
    case WORDS_BRIEF:
        return form_prose(NULL,
                          "Second’s nodes are always hollow. Photograph before colouring in.");
    default:
        return typing(rules);
    }
}

static char *rules_line(const RuleSet *rules) {
    int tokens = token_bag_total(&rules->tokens);
    g_autofree char *bag =
        rules->tokens.any
            ? g_strdup("any token")
            : g_strdup_printf("%d %s", tokens, words_plural(tokens, "token", "tokens"));
    return g_strdup_printf("%s rules · %d anchors · %s",
                           rules_are_house(rules) ? "house" : rules->base, rules->anchors, bag);
}

static char *own_headers(const RuleSet *rules) {
    g_autofree char *tokens = token_bag_text(&rules->tokens);
    return rules_are_house(rules)
               ? g_strdup_printf("\nAnchors: %d\nTokens: %s", rules->anchors, tokens)
               : g_strdup("");
}

static int largest_token(const RuleSet *rules) {
    int value = rules->anchors;
    while (value > 0 && rules->tokens.count[value] == 0) {
        value--;
    }
    return value;
}

static GArray *choices_of(const Game *game, const Game *before) {
    LacunaMove move = lacuna_move_made(game, before->move_count);
    FaceId regions[LACUNA_MAX_SHARED];
    int count = lacuna_shared_regions(before, move.anchors[0], move.anchors[1], regions);
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(FaceId)), regions, (guint)count);
}

const BlankSheets LACUNA_BLANK = {
    .area = &CIRCLE,
    .track = token_track,
    .words = words,
    .rules_line = rules_line,
    .own_headers = own_headers,
    .columns = {{"Turn", 0, NULL, NULL, false},
                {"Drew", 0.24, "[", "]", false},
                {"Anchors", 0.6, NULL, NULL, false},
                {"/n", 0.16, "/", NULL, false}},
    .most_turns = token_count,
    .longest_move = largest_token,
    .result_hint = "the first player’s score, a dash, then the second’s",
    .worked = {"Game: Lacuna\nAnchors: 8\nTokens: any\n1. A D F\n2. A D\n3. A D /2\n",
               "The /n column.",
               "Two anchors can share several regions. Count those from the shorter stretch "
               "of rim between the two; if the stretches are equal, from the one that runs "
               "clockwise from the earlier letter. Otherwise leave the column empty.",
               "The choices", "If a player gives up, add `resign`; if time runs out, add `end`.",
               choices_of},
};
