/* The house colours, and the marks that tell the players apart. Colour is never the only sign: the
 * second player's nodes are hollow and their regions hatched, so a photocopy still reads. */
#pragma once

#include "engine/game/game.h"
#include "press/text/text.h"

/* Crimson, blue, or charcoal for NOBODY; always black when `mono`. */
Colour ink_player(Player player, bool mono);

/* Amber, for what is pointed out. */
Colour ink_accent(bool mono);

/* A colour thinned with white; `strength` runs from 0 to 1. */
Colour ink_tint(Colour colour, double strength);

/* The heading face in bold, for numbers and labels. */
TextStyle ink_bold(double size_pt, Colour colour);

/* One line, as for text_draw, no wider than `width_mm`. It shrinks as far as LEAST_TYPE_PT, and
 * after that it is cut short with an ellipsis. */
void ink_text_fitted(Scene *scene, const char *text, TextStyle style, Vec at, double width_mm,
                     Align align);

/* The second player's line is dashed when `mono`. */
Pen ink_pen(Player player, bool mono, double width_mm);

/* A node or a spot: filled for the first player and hollow for the second. Returns the colour that
 * a number written on it should have. */
Colour ink_node(Scene *scene, Vec centre, double radius_mm, Player player, bool mono);

/* A filled circle, in the form that takes least room in a file. */
void ink_dot(Scene *scene, Vec centre, double radius_mm, Colour colour);

/* Shades a region for its owner. `pitch_mm` spaces the hatching. */
void ink_shade(Scene *scene, Path *outline, Player owner, bool mono, double pitch_mm);

/* For a key: a piece of the player's line, `width_mm` long, with a node in the middle. */
void ink_sample(Scene *scene, Vec centre, double width_mm, Player player, bool mono);
