/* Sizes of paper and pictures, as people write them. */
#pragma once

#include "base/problem.h"

typedef struct {
    double width_mm, height_mm;
} PaperSize;

typedef struct {
    const char *name;
    PaperSize size;
} NamedPaper;

/* Ended by a row with no name. */
extern const NamedPaper NAMED_PAPERS[];

/* Free with g_strfreev. */
GStrv paper_names(void);

/* A name, or WxH with a unit. */
bool paper_parse(const char *text, PaperSize *size, Problem *problem);

/* Letter where LC_ALL, LC_PAPER or LANG names a country that uses it, and A4 elsewhere. */
PaperSize paper_of_locale(void);

typedef struct {
    double width, height; /* the height is 0 when only a width was given */
    bool in_pixels;       /* otherwise millimetres */
    bool is_paper;        /* given by a paper's name, and so upright until it is turned */
} PictureSize;

/* A width or WxH, in px (the default), mm, cm or in; or a paper's name. */
bool picture_size_parse(const char *text, PictureSize *size, Problem *problem);
PaperSize picture_size_mm(PictureSize size, double dpi);
