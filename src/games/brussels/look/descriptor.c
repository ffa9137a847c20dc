#include "print/blurb.h"

extern const Presenter BRUSSELS_FIGURE;
extern const Subject BRUSSELS_GLASS;
extern const Screen BRUSSELS_SCREEN;
extern const BlankSheets BRUSSELS_BLANK;
extern const PlayedSheets BRUSSELS_PLAYED;

extern const ExhibitPart BRUSSELS_EXHIBITS;
extern const BookPart BRUSSELS_BOOK;
extern const TablesPart BRUSSELS_TABLES;
extern const LessonPart BRUSSELS_LESSONS;

static const Blurb BLURBS[] = {
    {"board",
     "Brussels Sprouts board",
     "Crosses with lettered arms, and the rules.",
     "Brussels Sprouts' board has numbered crosses with lettered arms.",
     {{"board brussels --crosses 2 --grid 1x2", "Two games of two crosses on one page."}}},
    {"diagram", .help = "Brussels Sprouts has no costly moves."},
    {"handout", .help = "The one on Brussels Sprouts is brussels.",
     .examples = {{"handout brussels --crosses 4", "The first long game has four crosses."}}},
    {"rulebook", "The rules of Brussels Sprouts", .detail = "A game with a secret, and its proof."},
    {"scoresheet", "Brussels Sprouts scoresheet", .detail = "One row for each move."},
    {"selfplay", .examples = {{"selfplay brussels --crosses 3", "One game of Brussels Sprouts."}}},
    {"solve", .help = "In Brussels Sprouts every move leads to the same winner.",
     .examples = {{"solve --crosses 3", "Who wins Brussels Sprouts from three crosses."}}},
    {"tables",
     "Theorems of Brussels Sprouts",
     "Why the winner is known before the first move.",
     "Brussels Sprouts has the tables crosses and progress.",
     {{"tables brussels", "The length and the winner of every game."}}},
    {0}};

const GameLook BRUSSELS_LOOK = {
    .credit = "Brussels Sprouts by John Conway",
    .blurbs = BLURBS,
    .figure = &BRUSSELS_FIGURE,
    .glass = &BRUSSELS_GLASS,
    .screen = &BRUSSELS_SCREEN,
    .blank = &BRUSSELS_BLANK,
    .played = &BRUSSELS_PLAYED,
    .exhibits = &BRUSSELS_EXHIBITS,
    .book = &BRUSSELS_BOOK,
    .tables = &BRUSSELS_TABLES,
    .lessons = &BRUSSELS_LESSONS,
};
