#include "print/glass/brush.h"

Brush brush_new(Random random) {
    return (Brush){path_new(), path_new(), random};
}

void brush_clear(Brush *brush) {
    path_unref(brush->wiped);
    path_unref(brush->traced);
}

static double waver(Brush *brush, double share) {
    return 1 + random_between(&brush->random, -share, share);
}

void brush_line(Brush *brush, Vec from, Vec to, double width) {
    Vec side = vec_scale(vec_left(vec_unit(vec_minus(to, from))), width / 2);
    Vec belly = vec_mix(from, to, 0.25);
    path_move(brush->traced, from);
    path_line(brush->traced, vec_step(belly, side, -1));
    path_line(brush->traced, to);
    path_line(brush->traced, vec_add(belly, side));
    path_close(brush->traced);
}

/* Carries the wiped shape on from one notch, round a pointed lobe, to the next. */
static void add_lobe(Brush *brush, Vec hub, Vec from, Vec tip, Vec to, double plumpness) {
    Vec out = vec_minus(tip, hub), side = vec_scale(vec_left(out), plumpness);
    Vec belly = vec_step(hub, out, 0.66), neck = vec_step(hub, out, 0.88);
    path_curve(brush->wiped, vec_mix(from, vec_step(belly, side, 1.25), 0.85),
               vec_step(neck, side, 0.6), tip);
    path_curve(brush->wiped, vec_step(neck, side, -0.6),
               vec_mix(to, vec_step(belly, side, -1.25), 0.85), to);
    brush_line(brush, vec_step(hub, out, 0.06), vec_step(hub, out, 0.76), 0.065 * vec_length(out));
}

void brush_leaf(Brush *brush, Vec stalk, Vec tip, int lobes) {
    const double step = lobes > 3 ? 0.86 : 1.1;
    Vec hub = vec_mix(stalk, tip, lobes > 1 ? 0.24 : 0), out = vec_minus(tip, hub), notch = stalk;
    double heading = atan2(out.y, out.x), length = vec_length(out);
    path_move(brush->wiped, stalk);
    for (int i = -lobes / 2; i <= lobes / 2; i++) {
        double reach = length * (1 - 0.15 * abs(i)) * waver(brush, 0.06);
        Vec next =
            i == lobes / 2 ? stalk : vec_around(hub, 0.36 * length, heading + (i + 0.5) * step);
        add_lobe(brush, hub, notch, vec_around(hub, reach, heading + i * step * waver(brush, 0.05)),
                 next, 0.29);
        notch = next;
    }
    path_close(brush->wiped);
}

void brush_flower(Brush *brush, Vec centre, Vec tip, int petals) {
    Vec out = vec_minus(tip, centre);
    double heading = atan2(out.y, out.x), length = vec_length(out), step = 2 * G_PI / petals;
    Vec notch = vec_around(centre, 0.3 * length, heading - step / 2);
    path_move(brush->wiped, notch);
    for (int i = 0; i < petals; i++) {
        Vec next = vec_around(centre, 0.3 * length, heading + (i + 0.5) * step);
        add_lobe(brush, centre, notch,
                 vec_around(centre, length * waver(brush, 0.05), heading + i * step), next,
                 0.33 * step);
        notch = next;
    }
    path_close(brush->wiped);
}

void brush_pearl(Brush *brush, Vec at, double radius) {
    Vec out = vec_polar(radius * waver(brush, 0.1), random_between(&brush->random, 0, G_PI));
    Vec bulge = vec_scale(vec_left(out), -4.0 / 3 * waver(brush, 0.12));
    Vec from = vec_add(at, out), to = vec_minus(at, out);
    path_move(brush->wiped, from);
    path_curve(brush->wiped, vec_add(from, bulge), vec_add(to, bulge), to);
    path_curve(brush->wiped, vec_minus(to, bulge), vec_minus(from, bulge), from);
    path_close(brush->wiped);
}
