/* Pretend photos of Lacuna sheets: a real board, a game drawn on it by a shaky hand, and a camera.
 */
#pragma once

#include "print/sheets/sheets.h"
#include "scan/warp.h"

typedef struct {
    unsigned pens[2]; /* 0xrrggbb */
    double pen_mm;
    bool hollow, dashed;  /* the second player's nodes and strands */
    bool signs;           /* the players write their names */
    bool tallies;         /* they cross off their tokens */
    double crowding;      /* from 0 to under 1: how far the middle of the board is squeezed */
    bool crosses_out;     /* the first node has one more strand, which is scribbled over */
    int strands_left_out; /* the first so many */
    Vec false_start;      /* unless {0}, a node in the record's units with one strand to the rim */
    bool leaves_pencil;   /* lying on the sheet */
    bool adds_rings;      /* round the second player's filled nodes */
} Handwriting;

typedef struct {
    int long_side_px;
    double turn_degrees, tilt_degrees;
    double shadow; /* the share of the light that it takes */
} Camera;

typedef struct {
    Paper paper;
    BoardOptions board;
    Handwriting hand;
    Camera camera;
} Snapshot;

/* A JPEG. The games, which have the same rules, go on the boards in reading order. `first`, unless
 * NULL, is set to where the first board is in the picture. */
GBytes *snapshot_take(const Snapshot *snapshot, const Record *const *games, int count, Warp *first);

/* A JPEG of any page. */
GBytes *snapshot_of_page(Scene *page, const Camera *camera);
