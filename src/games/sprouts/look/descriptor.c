#include "print/look.h"

const GameLook SPROUTS_LOOK = {
    .credit = "Sprouts by John Conway and Michael Paterson",
};
