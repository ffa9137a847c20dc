/* A photo made ready for reading, and what the reader is told about it. */
#pragma once

#include "engine/game/rules.h"
#include "scan/inks.h"

typedef enum {
    MEND_ADD_DOT,
    MEND_REMOVE_DOT,
    MEND_FLIP_OWNER,
    MEND_ADD_INK,
    MEND_RUB_OUT,
    MEND_KEEP_ONLY, /* rubs out everything outside a ring */
} MendKind;

/* A correction by someone who can see the sheet: a tap, which has one point, or a stroke. */
typedef struct {
    MendKind kind;
    const Vec *points; /* in the pixels of Photo */
    int point_count;
    double width; /* of a stroke, in those pixels; 0 for a usual pen or rubber */
} Mend;

/* Borrows what it points to. {0} asks for nothing. */
typedef struct {
    RuleChoice rules; /* for what the sheet does not show */
    bool swap;        /* give each player the other's pen */
    const Mend *mends;
    int mend_count;
} ScanOptions;

/* Owns its pictures, which are of one size. */
typedef struct {
    Pixmap *seen;    /* as from pixmap_load */
    Pixmap *flat;    /* as from inks_flatten, with the mends' strokes drawn in and rubbed out */
    Plane *darkness; /* of `flat` */
    Pixmap *pens; /* `flat` without the lines that mends add, which are in nobody's colour; or NULL
                     if there are none */
} Photo;

Photo *photo_new(GBytes *file, const ScanOptions *options, Problem *problem);
void photo_free(Photo *photo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Photo, photo_free)
