/* Private to render/: short decimal numbers, the same in every locale. */
#pragma once

#include <glib.h>

enum { NUMBER_MAX_DECIMALS = 8 };

/* `value` as a whole number of steps of 10 to the power of minus `decimals`. */
gint64 number_steps(double value, int decimals);

/* With no needless zeros and no exponent: "12", "-.05". */
void number_append_steps(GString *text, gint64 steps, int decimals);
void number_append(GString *text, double value, int decimals);

/* Separated by spaces, with none at either end. */
void number_append_list(GString *text, const double *values, int count, int decimals);
