#include "print/sheets/blank.h"
#include "base/words.h"
#include "games/sprouts/endings.h"

static int most_turns(const RuleSet *rules) {
    return sprouts_most_moves(rules->spots);
}

static GArray *move_track(const RuleSet *rules, bool mono) {
    return blank_move_track(rules, sprouts_fewest_moves(rules->spots), most_turns(rules), mono);
}

static Prose *words(const RuleSet *rules, BoardWords which) {
    switch (which) {
    case WORDS_TURN:
        return form_prose("Your turn.", "Draw a line from one spot to another, or back to the same "
                                        "spot. Put a new spot on your line and number it.");
    case WORDS_LINES:
        return form_prose("Lives.", "A spot has three. Each line end uses one: fill in a pip. A "
                                    "new spot has one left. Lines never cross or touch.");
    case WORDS_END:
        return form_prose("The end.", rules->misere
                                          ? "Play until no line can be drawn. This is the "
                                            "misère game: whoever draws the last line loses."
                                          : "Play until no line can be drawn. Whoever draws "
                                            "the last line wins.");
    case WORDS_TRACK_TITLE:
        return form_prose("Move track.", "Cross off each move; its new spot is in brackets.");
    case WORDS_TRACK:
        return NULL;
    case WORDS_ADVICE:
        return form_prose("How long will it last?",
                          "The first player has the odd moves, and the second the "
                          "even. However you play, the game ends in a shaded box.");
    case WORDS_AFTERWARDS:
        return blank_photo_words();
    case WORDS_BRIEF:
        return form_prose(NULL, "For a stained-glass picture, photograph before colouring in.");
    default:
        return blank_typing(rules);
    }
}

static char *rules_line(const RuleSet *rules) {
    return g_strdup_printf("%d %s · %s", rules->spots, words_plural(rules->spots, "spot", "spots"),
                           rules->misere ? "misère: the last line loses" : "the last line wins");
}

static char *own_headers(const RuleSet *rules) {
    return g_strdup_printf("\nSpots: %d", rules->spots);
}

const BlankSheets SPROUTS_BLANK = {
    .area = &OPEN_FIELD,
    .track = move_track,
    .words = words,
    .rules_line = rules_line,
    .own_headers = own_headers,
    .columns = {{"Move", 0, NULL, NULL, false},
                {"From", 0.17, NULL, NULL, false},
                {"New spot, @", 0.28, "(", ")", true},
                {"To", 0.17, NULL, NULL, false},
                {"List", 0.38, "[", "]", false}},
    .most_turns = most_turns,
    .result_hint = "I if the first player won, II if the second did",
    .worked = {"Game: Sprouts\nSpots: 4\n1. 1(5)2\n2. 1(6)2[3]\n", "The list.",
               "When your line closes a region, list the spots on one side of it, either "
               "side. One spot from each separate piece will do. If the line could go in "
               "more than one region, write @ and a spot of that region after the new spot.",
               "Before", "If a player gives up, add `resign`.", NULL},
};
