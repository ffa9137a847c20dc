/* Boards and scoresheets keep the game's secret: nothing on them says how long it lasts. */
#include "print/sheets/blank.h"
#include "games/brussels/brussels.h"

/* Some rows to spare, and always an even number. */
static int most_turns(const RuleSet *rules) {
    return 2 * (brussels_length(rules) / 2 + 2);
}

static GArray *move_track(const RuleSet *rules, bool mono) {
    return blank_move_track(rules, most_turns(rules) + 1, most_turns(rules), mono);
}

static Prose *words(const RuleSet *rules, BoardWords which) {
    switch (which) {
    case WORDS_TURN:
        return form_prose("Your turn.", "Join two free arms with a line. Put a short bar across "
                                        "your line, and number the new cross.");
    case WORDS_LINES:
        return form_prose("Arms.", "Each arm takes one line. A new cross has a free arm on each "
                                   "side. Lines never cross or touch.");
    case WORDS_END:
        return form_prose("The end.",
                          "Play until no line can be drawn. Whoever draws the last line wins.");
    case WORDS_TRACK_TITLE:
        return form_prose("Move track.", "Tick off each move; its new cross is in brackets.");
    case WORDS_TRACK:
        return NULL;
    case WORDS_ADVICE:
        return form_prose("How long will it last?",
                          "The first player has the odd moves, and the second the even. "
                          "Play twice, and compare.");
    case WORDS_AFTERWARDS:
        return form_prose("Your game in stained glass.",
                          "Keep a scoresheet, and type its moves into the Leadlight studio.");
    case WORDS_BRIEF:
        return NULL;
    default:
        return blank_typing(rules);
    }
}

static char *rules_line(const RuleSet *rules) {
    g_autofree char *crosses = rules_describe(rules);
    return g_strconcat(crosses, " · the last line wins", NULL);
}

static char *own_headers(const RuleSet *rules) {
    return g_strdup_printf("\nCrosses: %d", rules->spots);
}

const BlankSheets BRUSSELS_BLANK = {
    .area = &OPEN_FIELD,
    .track = move_track,
    .words = words,
    .rules_line = rules_line,
    .own_headers = own_headers,
    .columns = {{"Move", 0, NULL, NULL, false},
                {"From arm", 0.23, NULL, NULL, false},
                {"New", 0.17, "(", ")", true},
                {"To arm", 0.23, NULL, NULL, false},
                {"On the left", 0.37, "[", "]", false}},
    .most_turns = most_turns,
    .result_hint = "I if the first player won, II if the second did",
    .worked = {"Game: Brussels\nCrosses: 2\n1. 1a(3)1c\n2. 1b(4)3d[2]\n", "Arms and the list.",
               "Walk along your line from its start: the new cross has b on your left and d on "
               "your right. When the line closes a region, list one cross from each separate "
               "piece on your left.",
               "Before", "If a player gives up, add `resign`.", NULL},
};
