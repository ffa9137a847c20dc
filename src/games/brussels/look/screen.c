#include "print/screen.h"

#include "games/brussels/cross.h"

/* Where there is room, arms are shown longer than the rules keep clear, for a finger's sake. */
#define ARM_STRETCH 1.45

static char *vertex_name(const Game *game G_GNUC_UNUSED, VertexId cross) {
    return g_strdup_printf("%d", cross + 1);
}

static void add_tips(const Game *game, const Drawing *drawing, GArray *tips) {
    g_autoptr(GArray) arms = brussels_free_arms(game);
    for (guint i = 0; i < arms->len; i++) {
        const CrossArm arm = g_array_index(arms, CrossArm, i);
        const Point centre = drawing->vertices[arm.cross];
        const double length =
            cross_arm_length(drawing, centre, ARM_STRETCH * coord_units(game->rules.clearance));
        const Vec direction = cross_arm_direction(drawing, game->rules.spots, arm);
        ArmTip tip = {.hub = arm.cross,
                      .at = cross_point(centre, vec_step((Vec){0, 0}, direction, length))};
        g_strlcpy(tip.name, brussels_arm_name(arm).text, sizeof tip.name);
        g_array_append_val(tips, tip);
    }
}

static int starting_arms(const RuleSet *rules) {
    return ARM_COUNT * rules->spots;
}

const Screen BRUSSELS_SCREEN = {
    .pitch = "Join the arms of the crosses. Can you spot the trick?",
    .keypad = {"Tap a cross and its arm, the new cross in brackets, "
               "and the other cross and arm, then Next move.",
               "",
               {{"a", "arm"},
                {"b", "arm"},
                {"c", "arm"},
                {"d", "arm"},
                {"(#)", "new cross"},
                {"[", "start list"},
                {",", "and"},
                {"]", "end list"}}},
    .gesture = GESTURE_LINE,
    .mark_key = "bar",
    .vertex_name = vertex_name,
    .add_tips = add_tips,
    .most_moves = brussels_length,
    .class_counts = {
        {"Moves", class_count_moves, {"5n − 2", brussels_length}, {"5n − 2", brussels_length}},
        {"Faces", game_region_count, {"4n", starting_arms}, {"4n", starting_arms}}}};
