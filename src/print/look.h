/* The look descriptor: all that the printed pages know of one game. Each part is defined beside the
 * code that asks for it. */
#pragma once

#include "games/games.h"

typedef struct Blurb Blurb;               /* print/blurb.h */
typedef struct Presenter Presenter;       /* print/figure/stage.h */
typedef struct Subject Subject;           /* print/glass/window.h */
typedef struct BlankSheets BlankSheets;   /* print/sheets/blank.h */
typedef struct PlayedSheets PlayedSheets; /* print/sheets/report.h */
typedef struct CutOuts CutOuts;           /* print/sheets/sheets.h */
typedef struct Screen Screen;             /* print/screen.h */

typedef struct ExhibitPart ExhibitPart; /* print/exhibit/exhibit.h */
typedef struct BookPart BookPart;       /* print/rulebook/edition.h */
typedef struct TablesPart TablesPart;   /* print/tables/facts.h */
typedef struct LessonPart LessonPart;   /* print/lesson/task.h */
typedef struct PhotoReader PhotoReader; /* scan/sighting.h */

struct GameLook {
    const char *credit; /* who made the game, for a cover */
    const Blurb *blurbs;
    const Presenter *figure;
    const Subject *glass;
    const Screen *screen;
    const BlankSheets *blank;
    const PlayedSheets *played;
    const CutOuts *cut_outs; /* NULL when the game has no pieces to cut out */
    const ExhibitPart *exhibits;
    const BookPart *book;
    const TablesPart *tables;
    const LessonPart *lessons;
    const PhotoReader *scanner; /* NULL when its sheets cannot be read from a photo */
};
