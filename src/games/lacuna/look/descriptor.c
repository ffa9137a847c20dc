#include "print/look.h"

const GameLook LACUNA_LOOK = {
    .credit = "Lacuna by Sean Reid",
};
