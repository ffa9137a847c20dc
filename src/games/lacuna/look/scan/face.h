/* One board seen from straight above, and the marks inside its circle. Lengths are in the face's
 * pixels, of which FACE_MM make a millimetre. */
#pragma once

#include "games/lacuna/look/scan/circle.h"
#include "scan/dots.h"
#include "scan/photo.h"
#include "scan/skeleton.h"

#define FACE_MM 6.0

/* Owns its pictures. */
typedef struct {
    const SeenCircle *circle;
    Pixmap *flat; /* for the pens' colours */
    Plane *darkness;
    Vec centre;
    double radius;
    double pen_darkness; /* along the middle of a firm line */
} BoardFace;

BoardFace *board_face_new(const SeenCircle *circle, const Photo *photo);
void board_face_free(BoardFace *face);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BoardFace, board_face_free)

Vec board_face_anchor(const BoardFace *face, int anchor);

/* To the nearest anchor. */
double board_face_mm_to_anchor(const BoardFace *face, Vec at);

/* To the record's units, and from the photo's pixels. */
Vec board_face_units(const BoardFace *face, Vec at);
Vec board_face_from_photo(const BoardFace *face, Vec in_photo);

/* "near anchor C", or "between the centre and anchor C". The caller frees it. */
char *board_face_place_words(const BoardFace *face, Vec at);

/* Owns what it points to. */
typedef struct {
    const BoardFace *face;
    int least_darkness;
    GArray *dots;       /* of SeenDot */
    Plane *cover;       /* of the dots */
    Skeleton *skeleton; /* of all other ink */
} FaceMarks;

/* Whatever is fainter than a share of the pen's darkness is taken for paper. */
FaceMarks *face_marks_new(const BoardFace *face, double faintest, const ScanOptions *options);
void face_marks_free(FaceMarks *marks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FaceMarks, face_marks_free)

static inline const SeenDot *face_marks_dot(const FaceMarks *marks, int index) {
    return &g_array_index(marks->dots, SeenDot, index);
}
