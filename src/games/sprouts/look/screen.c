#include "print/screen.h"

#include "games/sprouts/sprouts.h"

static char *vertex_name(const Game *game G_GNUC_UNUSED, VertexId spot) {
    return g_strdup_printf("%d", spot + 1);
}

static int most_moves(const RuleSet *rules) {
    return SPOT_LIVES * rules->spots - 1;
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
    .most_moves = most_moves};
