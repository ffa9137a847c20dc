#include "print/screen.h"

#include "games/sprouts/sprouts.h"

static char *vertex_name(const Game *game G_GNUC_UNUSED, VertexId spot) {
    return g_strdup_printf("%d", spot + 1);
}

static int most_moves(const RuleSet *rules) {
    return SPOT_LIVES * rules->spots - 1;
}

static int fewest_moves(const RuleSet *rules) {
    return 2 * rules->spots;
}

static int one(const RuleSet *rules G_GNUC_UNUSED) {
    return 1;
}

static int starting_spots(const RuleSet *rules) {
    return rules->spots;
}

const Screen SPROUTS_SCREEN = {
    .pitch = "Join the spots without crossing. The last line wins.",
    .keypad = {"Tap a spot, the new spot in brackets and the other spot, then Next move.",
               "",
               {{"(#)", "new spot"},
                {"[", "start list"},
                {",", "and"},
                {"]", "end list"},
                {"(#@", "new, near"},
                {")", "close"},
                {"a", "corner"},
                {"b", "corner"},
                {"L", "left"},
                {"R", "right"}}},
    .gesture = GESTURE_LINE,
    .mark_key = "spot",
    .vertex_name = vertex_name,
    .lives = sprouts_spot_lives,
    .most_moves = most_moves,
    .class_counts = {{"Moves", class_count_moves, {"2n", fewest_moves}, {"3n − 1", most_moves}},
                     {"Lives left", sprouts_lives, {"1", one}, {"n", starting_spots}}}};
