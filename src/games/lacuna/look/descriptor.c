#include "print/blurb.h"

extern const Blurb LACUNA_BLURBS[];
extern const Presenter LACUNA_FIGURE;
extern const Subject LACUNA_GLASS;
extern const Screen LACUNA_SCREEN;
extern const BlankSheets LACUNA_BLANK;
extern const PlayedSheets LACUNA_PLAYED;
extern const CutOuts LACUNA_CUT_OUTS;

extern const ExhibitPart LACUNA_EXHIBITS;
extern const BookPart LACUNA_BOOK;
extern const TablesPart LACUNA_TABLES;
extern const LessonPart LACUNA_LESSONS;
extern const PhotoReader LACUNA_SCANNER;

const GameLook LACUNA_LOOK = {
    .credit = "Lacuna by Sean Reid",
    .blurbs = LACUNA_BLURBS,
    .figure = &LACUNA_FIGURE,
    .glass = &LACUNA_GLASS,
    .screen = &LACUNA_SCREEN,
    .blank = &LACUNA_BLANK,
    .played = &LACUNA_PLAYED,
    .cut_outs = &LACUNA_CUT_OUTS,
    .exhibits = &LACUNA_EXHIBITS,
    .book = &LACUNA_BOOK,
    .tables = &LACUNA_TABLES,
    .lessons = &LACUNA_LESSONS,
    .scanner = &LACUNA_SCANNER,
};
