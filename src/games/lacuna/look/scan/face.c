#include "games/lacuna/look/scan/face.h"

#include "games/lacuna/anchors.h"

enum { NOISE_DARKNESS = 22 };

/* The level that most of the ink's ridges are under, counting dark ridges for much more
 * than faint ones, so that shading and what shows through from the back do not lower it. */
static double firm_darkness(const BoardFace *face) {
    const Plane *darkness = face->darkness;
    const double inner = face->radius - 2 * FACE_MM;
    double weights[256] = {0}, total = 0;
    for (int y = (int)(face->centre.y - inner) + 1; y < face->centre.y + inner; y++) {
        const double half = sqrt(inner * inner - (y - face->centre.y) * (y - face->centre.y));
        for (int x = (int)(face->centre.x - half); x < face->centre.x + half; x++) {
            const uint8_t *at = &darkness->values[y * darkness->width + x];
            const int down = darkness->width;
            if (*at > NOISE_DARKNESS &&
                ((*at >= at[-1] && *at > at[1]) || (*at >= at[-down] && *at > at[down]))) {
                weights[*at] += *at * *at * *at;
                total += *at * *at * *at;
            }
        }
    }
    int level = NOISE_DARKNESS;
    for (double below = 0; level < 255 && below < 0.6 * total;) {
        below += weights[++level];
    }
    return level;
}

/* Takes away what is even over a few millimetres: a finger's shadow, or colouring in. A bundle of
 * strands is even too, but darker than those. */
static void remove_shading(Plane *darkness, double pen_darkness) {
    g_autoptr(Plane) shading = plane_median(darkness, (int)(4.5 * FACE_MM));
    const int most = (int)(0.6 * pen_darkness);
    for (size_t i = 0, size = plane_size(darkness); i < size; i++) {
        const int shade = MIN(shading->values[i], most);
        darkness->values[i] = (uint8_t)(MAX(0, darkness->values[i] - shade) * 255 / (255 - shade));
    }
}

BoardFace *board_face_new(const SeenCircle *circle, const Photo *photo) {
    const double px_per_unit = FACE_MM * circle->mm_per_unit;
    const double radius = px_per_unit * BOARD_UNITS / 2, middle = ceil(radius + 2 * FACE_MM);
    const double corner = (radius - middle) / px_per_unit;
    BoardFace *face = g_new(BoardFace, 1);
    *face = (BoardFace){.circle = circle, .centre = {middle, middle}, .radius = radius};
    face->flat = warp_pixmap(&circle->warp, photo->flat, (Vec){corner, corner}, 1 / px_per_unit,
                             2 * (int)middle, 2 * (int)middle);
    face->darkness = inks_darkness(face->flat);
    if (photo->pens) {
        g_free(face->flat);
        face->flat = warp_pixmap(&circle->warp, photo->pens, (Vec){corner, corner}, 1 / px_per_unit,
                                 2 * (int)middle, 2 * (int)middle);
    }
    remove_shading(face->darkness, firm_darkness(face));
    face->pen_darkness = firm_darkness(face);
    return face;
}

void board_face_free(BoardFace *face) {
    g_free(face->flat);
    g_free(face->darkness);
    g_free(face);
}

Vec board_face_anchor(const BoardFace *face, int anchor) {
    const double angle = 2 * G_PI * anchor / face->circle->rim.anchors;
    return vec_step(face->centre, (Vec){sin(angle), -cos(angle)}, face->radius);
}

static int nearest_anchor(const BoardFace *face, Vec at) {
    const Vec offset = vec_minus(at, face->centre);
    const int anchors = face->circle->rim.anchors;
    return (int)lround((1 + atan2(offset.x, -offset.y) / (2 * G_PI)) * anchors) % anchors;
}

double board_face_mm_to_anchor(const BoardFace *face, Vec at) {
    return vec_distance(at, board_face_anchor(face, nearest_anchor(face, at))) / FACE_MM;
}

Vec board_face_units(const BoardFace *face, Vec at) {
    const double half = BOARD_UNITS / 2.0;
    return vec_step((Vec){half, half}, vec_minus(at, face->centre), half / face->radius);
}

Vec board_face_from_photo(const BoardFace *face, Vec in_photo) {
    const double half = BOARD_UNITS / 2.0;
    const Vec units = warp_to_sheet(&face->circle->warp, in_photo);
    return vec_step(face->centre, vec_minus(units, (Vec){half, half}), face->radius / half);
}

char *board_face_place_words(const BoardFace *face, Vec at) {
    const double out = vec_distance(at, face->centre) / face->radius;
    return out < 0.2 ? g_strdup("near the centre")
                     : g_strconcat(out > 0.7 ? "near anchor " : "between the centre and anchor ",
                                   anchor_name(nearest_anchor(face, at)).text, NULL);
}

static void erase_print(const BoardFace *face, Plane *mask) {
    const Rim *rim = &face->circle->rim;
    g_autoptr(Plane) inside = plane_new(mask->width, mask->height);
    plane_fill_disc(inside, face->centre, face->radius - (rim->pen_mm / 2 + 0.5) * FACE_MM, 1);
    for (int anchor = 0; anchor < rim->anchors; anchor++) {
        plane_fill_disc(inside, board_face_anchor(face, anchor), (rim->dot_mm + 0.5) * FACE_MM, 0);
    }
    for (size_t i = 0, size = plane_size(mask); i < size; i++) {
        mask->values[i] &= inside->values[i];
    }
}

/* Strands that run into one anchor make a wedge of ink there. */
static void doubt_wedges(const FaceMarks *marks) {
    for (guint i = 0; i < marks->dots->len; i++) {
        SeenDot *dot = &g_array_index(marks->dots, SeenDot, i);
        dot->evidence -= 3 * positive_part(6.5 - board_face_mm_to_anchor(marks->face, dot->centre));
    }
}

/* Grain and shading leave specks that are barely dark enough to be ink. */
static void drop_specks(const FaceMarks *marks) {
    GArray *traces = marks->skeleton->traces;
    for (guint i = traces->len; i-- > 0;) {
        const Trace *trace = &g_array_index(traces, Trace, i);
        const double least = marks->least_darkness * (trace->length < FACE_MM ? 1.25 : 1.1);
        if (trace->darkness < least && trace->length < 4 * FACE_MM) {
            g_array_remove_index_fast(traces, i);
        }
    }
}

/* Where lines meet there may be a node whose dot is too small to see. */
static void suspect_forks(const FaceMarks *marks) {
    const GArray *forks = marks->skeleton->forks;
    for (guint i = 0; i < forks->len; i++) {
        const SeenDot fork = {g_array_index(forks, Vec, i), 0.6 * FACE_MM, .evidence = -7};
        bool is_apart = board_face_mm_to_anchor(marks->face, fork.centre) > 8;
        for (int dot = 0; is_apart && dot < (int)marks->dots->len; dot++) {
            const SeenDot *other = face_marks_dot(marks, dot);
            is_apart = vec_distance(other->centre, fork.centre) > other->radius + 1.5 * FACE_MM;
        }
        if (is_apart) {
            g_array_append_val(marks->dots, fork);
        }
    }
}

/* A tap settles the dot under it, or makes one. */
static void heed_tap(FaceMarks *marks, const Mend *mend) {
    enum { CERTAIN = 1000 };
    const Vec at = board_face_from_photo(marks->face, mend->points[0]);
    const double evidence = mend->kind == MEND_ADD_DOT ? CERTAIN : -CERTAIN;
    for (guint i = 0; i < marks->dots->len; i++) {
        SeenDot *dot = &g_array_index(marks->dots, SeenDot, i);
        if (vec_distance(dot->centre, at) < dot->radius + 1.5 * FACE_MM) {
            dot->evidence = evidence;
            return;
        }
    }
    if (evidence > 0 && vec_distance(at, marks->face->centre) < marks->face->radius - FACE_MM) {
        const SeenDot dot = {at, 1.5 * FACE_MM, .evidence = evidence};
        g_array_append_val(marks->dots, dot);
        plane_fill_disc(marks->cover, at, dot.radius, 1);
    }
}

FaceMarks *face_marks_new(const BoardFace *face, double faintest, const ScanOptions *options) {
    FaceMarks *marks = g_new0(FaceMarks, 1);
    marks->face = face;
    marks->least_darkness = (int)fmax(NOISE_DARKNESS, faintest * face->pen_darkness);
    g_autoptr(Plane) mask = inks_mask(face->darkness, marks->least_darkness, (int)(FACE_MM / 2));
    erase_print(face, mask);
    marks->dots = dots_find(mask, face->darkness, FACE_MM, &marks->cover);
    doubt_wedges(marks);
    for (const Mend *mend = options->mends; mend < options->mends + options->mend_count; mend++) {
        if (mend->kind == MEND_ADD_DOT || mend->kind == MEND_REMOVE_DOT) {
            heed_tap(marks, mend);
        }
    }
    for (size_t i = 0, size = plane_size(mask); i < size; i++) {
        mask->values[i] &= !marks->cover->values[i];
    }
    marks->skeleton = skeleton_new(mask, face->flat, face->darkness);
    skeleton_split_corners(marks->skeleton, (int)(2.5 * FACE_MM), face->flat, face->darkness);
    drop_specks(marks);
    suspect_forks(marks);
    return marks;
}

void face_marks_free(FaceMarks *marks) {
    g_array_unref(marks->dots);
    g_free(marks->cover);
    skeleton_free(marks->skeleton);
    g_free(marks);
}
