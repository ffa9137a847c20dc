/* A theme in the players' own pens, or in black ink. */
#include "print/glass/theme.h"

#include <string.h>

/* Honey-coloured clear glass could pass for a yellow or orange player's, so it turns to silver. */
static void keep_unowned_apart(GlassSet *unowned, const PlayerLook *look) {
    if (!tint_shares_hue(look->pen, glass_colour(&unowned->glasses[0], 0.4))) {
        return;
    }
    for (int i = 0; i < unowned->count; i++) {
        Glass *glass = &unowned->glasses[i];
        for (int k = 0; k < glass->count; k++) {
            glass->colours[k] = colour_grey(0.35 + 0.65 * glass->colours[k].green);
        }
    }
}

void player_look_repen(PlayerLook *look, Colour from, Colour to) {
    for (int i = 0; i < look->glass.count; i++) {
        look->glass.glasses[i] = glass_repenned(&look->glass.glasses[i], from, to);
    }
    look->pen = to;
}

bool theme_set_pens(Theme *theme, const char *first, const char *second, Problem *problem) {
    const double least_difference = 0.1;
    const char *names[] = {first, second};
    Colour colours[2];
    for (int i = 0; i < 2; i++) {
        if (!tint_parse(names[i], &colours[i], problem)) {
            return false;
        }
        if (tint_distance(colours[i], colour_grey(0.95)) < least_difference) {
            return problem_set(problem, PROBLEM_SYNTAX,
                               "%s is too pale to tell from the clear glass that is nobody's",
                               names[i]);
        }
    }
    if (tint_distance(colours[0], colours[1]) < least_difference) {
        return problem_set(problem, PROBLEM_SYNTAX, "%s and %s are too alike to tell apart",
                           names[0], names[1]);
    }
    for (int i = 0; i < 2; i++) {
        PlayerLook *look = &theme->players[i];
        player_look_repen(look, look->pen, colours[i]);
        keep_unowned_apart(&theme->unowned, look);
        /* A dark pen is lightened until its inlay shows against the lead. */
        bool lead_is_dark = tint_distance(theme->lead.colour, colour_grey(0)) < 0.3;
        while (lead_is_dark && tint_distance(look->pen, theme->lead.colour) < 0.33) {
            look->pen = colour_mix(look->pen, colour_grey(1), 0.06);
        }
    }
    return true;
}

Theme theme_in_black_ink(const Theme *theme) {
    const Colour black = colour_grey(0), white = colour_grey(1);
    Theme ink = {
        .wall = {.colour = white},
        .glass = {.steps = 1, .hatching = 1},
        .lead = {black, black, white, MIN(theme->lead.width_units, 0.9), 0, 0.5, 1, 0},
        .border = {theme->border.style, theme->border.glass, black, theme->border.paint},
        .caption = {black, black},
        .players = {{black, theme->players[0].glass, false},
                    {white, theme->players[1].glass, true}},
        .unowned = theme->unowned,
        .regions = theme->regions,
    };
    memcpy(ink.name, theme->name, sizeof ink.name);
    GlassSet *sets[] = {&ink.border.glass, &ink.players[0].glass, &ink.players[1].glass,
                        &ink.unowned, &ink.regions};
    for (size_t i = 0; i < G_N_ELEMENTS(sets); i++) {
        for (int k = 0; k < sets[i]->count; k++) {
            sets[i]->glasses[k] = (Glass){{white}, 1};
        }
    }
    return ink;
}
