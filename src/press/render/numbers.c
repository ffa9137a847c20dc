#include "press/render/numbers.h"

#include <math.h>

gint64 number_steps(double value, int decimals) {
    static const double POWERS[NUMBER_MAX_DECIMALS + 1] = {1,   1e1, 1e2, 1e3, 1e4,
                                                           1e5, 1e6, 1e7, 1e8};
    const double largest = 1e9;
    return llround(fmax(-largest, fmin(value, largest)) * POWERS[decimals]);
}

void number_append_steps(GString *text, gint64 steps, int decimals) {
    char digits[32];
    char *const end = digits + sizeof digits;
    char *first = end;
    gint64 left = ABS(steps);
    while (decimals > 0 && left % 10 == 0) {
        left /= 10;
        decimals--;
    }
    do {
        *--first = (char)('0' + left % 10);
        left /= 10;
        if (--decimals == 0) {
            *--first = '.';
        }
    } while (left > 0 || decimals > 0);
    if (steps < 0) {
        *--first = '-';
    }
    g_string_append_len(text, first, end - first);
}

void number_append(GString *text, double value, int decimals) {
    number_append_steps(text, number_steps(value, decimals), decimals);
}

void number_append_list(GString *text, const double *values, int count, int decimals) {
    for (int i = 0; i < count; i++) {
        if (i > 0) {
            g_string_append_c(text, ' ');
        }
        number_append(text, values[i], decimals);
    }
}
