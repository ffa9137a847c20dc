#include "press/scene/transform.h"

#include <math.h>

static bool is_nothing(Rect rect) {
    return rect.width < 0 || rect.height < 0;
}

Rect rect_union(Rect first, Rect second) {
    if (is_nothing(first) || is_nothing(second)) {
        return is_nothing(first) ? second : first;
    }
    double left = MIN(first.x, second.x);
    double top = MIN(first.y, second.y);
    return (Rect){left, top, MAX(first.x + first.width, second.x + second.width) - left,
                  MAX(first.y + first.height, second.y + second.height) - top};
}

Rect rect_intersection(Rect first, Rect second) {
    double left = MAX(first.x, second.x);
    double top = MAX(first.y, second.y);
    Rect shared = {left, top, MIN(first.x + first.width, second.x + second.width) - left,
                   MIN(first.y + first.height, second.y + second.height) - top};
    return is_nothing(shared) ? RECT_NOTHING : shared;
}

Rect rect_grown(Rect rect, double margin) {
    if (is_nothing(rect)) {
        return rect;
    }
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

bool rect_meets(Rect first, Rect second) {
    return !is_nothing(rect_intersection(first, second));
}

Transform transform_new(Vec offset, double scale, double turn_radians) {
    return (Transform){{scale * cos(turn_radians), scale * sin(turn_radians)}, offset};
}

Transform transform_join(Transform outer, Transform inner) {
    Transform turn = {outer.axis, {0, 0}};
    return (Transform){transform_point(turn, inner.axis), transform_point(outer, inner.offset)};
}

Transform transform_inverse(Transform transform) {
    double square = transform.axis.x * transform.axis.x + transform.axis.y * transform.axis.y;
    Transform back = {{transform.axis.x / square, -transform.axis.y / square}, {0, 0}};
    back.offset = transform_point(back, (Vec){-transform.offset.x, -transform.offset.y});
    return back;
}

double transform_scale(Transform transform) {
    return hypot(transform.axis.x, transform.axis.y);
}

Rect transform_rect(Transform transform, Rect rect) {
    if (is_nothing(rect)) {
        return rect;
    }
    Vec centre = transform_point(transform, rect_centre(rect));
    double along = fabs(transform.axis.x);
    double across = fabs(transform.axis.y);
    double width = along * rect.width + across * rect.height;
    double height = across * rect.width + along * rect.height;
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}
