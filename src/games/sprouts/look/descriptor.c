#include "print/look.h"

extern const Analyst SPROUTS_ANALYST;

const GameLook SPROUTS_LOOK = {
    .credit = "Sprouts by John Conway and Michael Paterson",
    .analyst = &SPROUTS_ANALYST,
};
