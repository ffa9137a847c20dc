#include "print/look.h"

extern const CutOuts LACUNA_CUT_OUTS;

const GameLook LACUNA_LOOK = {
    .credit = "Lacuna by Sean Reid",
    .cut_outs = &LACUNA_CUT_OUTS,
};
