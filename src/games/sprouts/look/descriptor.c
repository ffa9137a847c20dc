#include "print/blurb.h"

extern const Blurb SPROUTS_BLURBS[];
extern const Presenter SPROUTS_FIGURE;
extern const Subject SPROUTS_GLASS;
extern const Screen SPROUTS_SCREEN;
extern const BlankSheets SPROUTS_BLANK;
extern const PlayedSheets SPROUTS_PLAYED;
extern const PhotoReader SPROUTS_SCANNER;

extern const ExhibitPart SPROUTS_EXHIBITS;
extern const BookPart SPROUTS_BOOK;
extern const TablesPart SPROUTS_TABLES;
extern const LessonPart SPROUTS_LESSONS;

const GameLook SPROUTS_LOOK = {
    .credit = "Sprouts by John Conway and Michael Paterson",
    .blurbs = SPROUTS_BLURBS,
    .figure = &SPROUTS_FIGURE,
    .glass = &SPROUTS_GLASS,
    .screen = &SPROUTS_SCREEN,
    .blank = &SPROUTS_BLANK,
    .played = &SPROUTS_PLAYED,
    .scanner = &SPROUTS_SCANNER,
    .exhibits = &SPROUTS_EXHIBITS,
    .book = &SPROUTS_BOOK,
    .tables = &SPROUTS_TABLES,
    .lessons = &SPROUTS_LESSONS,
};
