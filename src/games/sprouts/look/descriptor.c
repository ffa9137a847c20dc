#include "print/look.h"

extern const Presenter SPROUTS_FIGURE;
extern const Subject SPROUTS_GLASS;
extern const BlankSheets SPROUTS_BLANK;
extern const PlayedSheets SPROUTS_PLAYED;
extern const Analyst SPROUTS_ANALYST;

const GameLook SPROUTS_LOOK = {
    .credit = "Sprouts by John Conway and Michael Paterson",
    .figure = &SPROUTS_FIGURE,
    .glass = &SPROUTS_GLASS,
    .blank = &SPROUTS_BLANK,
    .played = &SPROUTS_PLAYED,
    .analyst = &SPROUTS_ANALYST,
};
