#include "press/typeset/galley.h"

Colour flow_ink(const Flow *flow, Ink ink) {
    /* The accent is darker than the figures' amber, so that small type in it can be read. */
    static const unsigned COLOURS[] = {
        [INK_TEXT] = 0x000000,           [INK_QUIET] = 0x4d4d4d,  [INK_RULE] = 0x8c8c8c,
        [INK_TINT] = 0xfaf4e6,           [INK_ACCENT] = 0x9a6209, [INK_FIRST] = FIRST_PLAYER_HEX,
        [INK_SECOND] = SECOND_PLAYER_HEX};
    return flow->setup.paper.mono ? colour_grey(ink == INK_TINT ? 1 : 0) : colour_hex(COLOURS[ink]);
}

void draw_rule(Scene *scene, Vec from, double length_mm, double weight_mm, Colour colour) {
    scene_line(scene, from, (Vec){from.x + length_mm, from.y}, colour,
               (Pen){.width = weight_mm, .flat_ends = true});
}
