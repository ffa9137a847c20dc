#include "print/sheets/wording.h"

#include "base/words.h"
#include "games/lacuna/look/dice.h"
#include "print/sheets/form.h"

static char *quoted_headers(const RuleSet *rules) {
    g_auto(GStrv) headers = wording_headers(rules);
    for (int i = 0; headers[i]; i++) {
        g_auto(GStrv) parts = g_strsplit(headers[i], " ", 2);
        g_free(headers[i]);
        headers[i] = g_strdup_printf("`%s\u00a0%s`", parts[0], parts[1]);
    }
    return words_join((const char *const *)headers, "and");
}

/* ---- Lacuna ---- */

static Prose *lacuna_reminder(const RuleSet *rules, int index) {
    bool any = rules->tokens.any;
    if (index == 0) {
        return form_prose("Your turn.",
                          any ? "Choose any number from 2 up. From a new node in any region, draw "
                                "that many strands to different anchors."
                              : "Draw two tokens; spend one, put one back. From a new node in any "
                                "region, draw that many strands to different anchors.");
    }
    if (index == 1) {
        return form_prose("Strands", "may bend, but stay inside the circle and never cross or "
                                     "touch. Any number may share an anchor. Nobody passes.");
    }
    return form_prose("Score", any ? "one for each Lacuna: a region edged only by your strands and "
                                     "the rim. Agree how many turns to play. The higher score wins."
                                   : "one for each Lacuna: a region edged only by your strands and "
                                     "the rim. Count when no token left fits anywhere. The higher "
                                     "score wins.");
}

static Prose *lacuna_track(const RuleSet *rules) {
    g_autofree char *method = dice_method_text(&rules->tokens);
    return form_prose("No tokens?", method);
}

static void add_lacuna_headers(const RuleSet *rules, GPtrArray *lines) {
    if (rules_are_house(rules)) {
        g_autofree char *tokens = token_bag_text(&rules->tokens);
        g_ptr_array_add(lines, g_strdup_printf("Anchors: %d", rules->anchors));
        g_ptr_array_add(lines, g_strdup_printf("Tokens: %s", tokens));
    }
}

static Prose *lacuna_afterwards(const RuleSet *rules) {
    g_autofree char *lines = quoted_headers(rules);
    g_autofree char *text = g_strdup_printf(
        "In `game.txt`, type the lines %s, then one for each node: `P1` or `P2` and its anchors, "
        "like `P1\u00a0A\u00a0B\u00a0C`. List two-strand nodes on the same two anchors outward "
        "from the shorter stretch of rim%s. "
        "Run `leadlight art game.txt` for the score and picture.",
        lines,
        rules->anchors % 2 == 0 ? " (if equal, the one clockwise from the earlier letter)" : "");
    return form_prose("Kept no moves?", text);
}

static char *lacuna_rules(const RuleSet *rules) {
    int tokens = token_bag_total(&rules->tokens);
    g_autofree char *bag =
        rules->tokens.any
            ? g_strdup("any token")
            : g_strdup_printf("%d %s", tokens, words_plural(tokens, "token", "tokens"));
    return g_strdup_printf("%s rules · %d anchors · %s",
                           rules_are_house(rules) ? "house" : rules->base, rules->anchors, bag);
}

/* ---- Sprouts ---- */

static Prose *sprouts_reminder(const RuleSet *rules, int index) {
    if (index == 0) {
        return form_prose("Your turn.", "Draw a line from one spot to another, or back to the same "
                                        "spot. Put a new spot on your line and number it.");
    }
    if (index == 1) {
        return form_prose("Lives.", "A spot has three. Each line end uses one: fill in a pip. A "
                                    "new spot has one left. Lines never cross or touch.");
    }
    return form_prose("The end.", rules->misere ? "Play until no line can be drawn. This is the "
                                                  "misère game: whoever draws the last line loses."
                                                : "Play until no line can be drawn. Whoever draws "
                                                  "the last line wins.");
}

static Prose *sprouts_track(const RuleSet *rules G_GNUC_UNUSED) {
    return form_prose("How long will it last?",
                      "The first player has the odd moves, and the second the "
                      "even. However you play, the game ends in a shaded box.");
}

static void add_sprouts_headers(const RuleSet *rules, GPtrArray *lines) {
    g_ptr_array_add(lines, g_strdup_printf("Spots: %d", rules->spots));
}

static Prose *sprouts_afterwards(const RuleSet *rules) {
    g_autofree char *lines = quoted_headers(rules);
    g_autofree char *text = g_strdup_printf("Keep a scoresheet. In `game.txt`, type the lines "
                                            "%s, then the moves. Run `leadlight art game.txt`.",
                                            lines);
    return form_prose("Your game in stained glass.", text);
}

static char *sprouts_rules(const RuleSet *rules) {
    return g_strdup_printf("%d %s · %s", rules->spots, words_plural(rules->spots, "spot", "spots"),
                           rules->misere ? "misère: the last line loses" : "the last line wins");
}

/* ---- Both ---- */

static const struct {
    Prose *(*reminder)(const RuleSet *rules, int index);
    const char *track_name, *track_use;
    Prose *(*track)(const RuleSet *rules);
    void (*add_headers)(const RuleSet *rules, GPtrArray *lines);
    Prose *(*afterwards)(const RuleSet *rules);
    char *(*rules)(const RuleSet *rules);
} WORDINGS[GAME_KIND_COUNT] = {
    [GAME_LACUNA] = {lacuna_reminder, "Token tally.", "Cross off each token as it is spent.",
                     lacuna_track, add_lacuna_headers, lacuna_afterwards, lacuna_rules},
    [GAME_SPROUTS] = {sprouts_reminder, "Move track.",
                      "Cross off each move; its new spot is in brackets.", sprouts_track,
                      add_sprouts_headers, sprouts_afterwards, sprouts_rules},
};

Prose *wording_reminder(const RuleSet *rules, int index) {
    return WORDINGS[rules->kind].reminder(rules, index);
}

Prose *wording_track_title(const RuleSet *rules) {
    return form_prose(WORDINGS[rules->kind].track_name, WORDINGS[rules->kind].track_use);
}

Prose *wording_track(const RuleSet *rules) {
    return WORDINGS[rules->kind].track(rules);
}

GStrv wording_headers(const RuleSet *rules) {
    GPtrArray *lines = g_ptr_array_new();
    g_ptr_array_add(lines, g_strdup_printf("Game: %s", game_kind_title(rules->kind)));
    g_ptr_array_add(lines, g_strdup_printf("Rules: %s", rules->base));
    WORDINGS[rules->kind].add_headers(rules, lines);
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

Prose *wording_afterwards(const RuleSet *rules) {
    return WORDINGS[rules->kind].afterwards(rules);
}

char *wording_rules(const RuleSet *rules) {
    return WORDINGS[rules->kind].rules(rules);
}
