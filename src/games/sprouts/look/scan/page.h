/* The ink on a sheet of Sprouts, and the dots that may be its spots. Lengths are in pixels. */
#pragma once

#include "scan/photo.h"

typedef enum { DOT_DRAWN, DOT_PRINTED, DOT_AFFIRMED, DOT_DENIED } PageDotKind;

typedef struct {
    PageDotKind kind;
    Vec at;
    double radius;
    Vec down;       /* for a printed spot: the way to its pips */
    bool has_minus; /* and whether it has the sign of a misère board */
} PageDot;

/* Owns its planes and its array. */
typedef struct {
    const Photo *photo;
    double mm;    /* a guess at the pixels in a millimetre */
    Plane *ink;   /* how dark the pen's marks are, with the paper and its ruling taken out */
    Plane *lines; /* a mask of them, with a disc cleared round each dot */
    GArray *dots; /* of PageDot */
} InkedPage;

/* The photo's darkness less its ruling, which every look at the page shares. */
Plane *inked_page_darkness(const Photo *photo);

/* `faintest` is how much darker than its paper a mark must be, out of 255. */
InkedPage *inked_page_new(const Photo *photo, const Plane *darkness, const ScanOptions *options,
                          double mm, int faintest);
void inked_page_free(InkedPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InkedPage, inked_page_free)

/* The radius of the disc that is cleared. */
double page_dot_reach(const PageDot *dot, double mm);

/* It is darker than `faintest`, with bare paper all round, and so is no part of some writing. */
bool inked_page_dot_is_alone(const InkedPage *page, const PageDot *dot, double faintest);
