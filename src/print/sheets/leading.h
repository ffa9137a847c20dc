/* The leaded glass on a blank board: a border round its edge, and a transom that holds its title.
 * The leads are straight and grey and meet in no dots, so that neither a player nor the photo
 * reader takes them for play. */
#pragma once

#include "print/sheets/form.h"

/* How far in from the form's edge its contents must keep; 0 when it is too small for a border. */
double leading_margin_mm(const Form *form);

void leading_draw_border(const Form *form);

/* Draws across the top of `area`, which is inside that margin. Where the form has no border this is
 * a plain masthead. Returns the height used. */
double leading_draw_transom(const Form *form, const char *title, const char *detail,
                            const SheetNames *names, Rect area);
