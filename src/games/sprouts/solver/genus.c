#include "games/sprouts/solver/genus.h"

static const Genus WILD = {GENUS_WILD, 0};

/* The Nim heap beside which a tame game is lost in misère play. */
static int misere_value(Genus genus) {
    return genus.tameness == GENUS_FICKLE ? genus.nimber ^ 1 : genus.nimber;
}

static int least_missing(uint64_t values) {
    return __builtin_ctzll(~values);
}

Genus genus_of_options(Node *const *options, int count) {
    uint64_t nimbers = 0;
    uint64_t misere_values = 0;
    for (int i = 0; i < count; i++) {
        Genus option = options[i]->genus;
        if (option.tameness == GENUS_WILD) {
            return WILD;
        }
        nimbers |= UINT64_C(1) << option.nimber;
        misere_values |= UINT64_C(1) << misere_value(option);
    }
    int nimber = least_missing(nimbers);
    int misere = count == 0 ? 1 : least_missing(misere_values);
    if (nimber == misere) {
        return (Genus){GENUS_FIRM, (uint8_t)nimber};
    }
    return nimber + misere == 1 ? (Genus){GENUS_FICKLE, (uint8_t)nimber} : WILD;
}

Genus genus_of_sum(Node *const *parts, int count) {
    Genus sum = {GENUS_FICKLE, 0};
    for (int i = 0; i < count; i++) {
        Genus part = parts[i]->genus;
        if (part.tameness == GENUS_WILD) {
            return WILD;
        }
        sum.nimber ^= part.nimber;
        sum.tameness = part.tameness == GENUS_FIRM ? GENUS_FIRM : sum.tameness;
    }
    return sum;
}

bool genus_wins(Genus genus) {
    return misere_value(genus) != 0;
}
