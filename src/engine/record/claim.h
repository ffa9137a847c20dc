/* A result in the players' words: who, the score, then how. Any of the three may be left out. */
#pragma once

#include "engine/record/header_keys.h"

/* Reads "3-1", "II", "Ada won by forfeit" and the like, once the transcript has its names. */
bool claim_read(HeaderValue value, const Transcript *transcript, Claim *claim, Problem *problem);

/* Sets the transcript's claim from its Result, unless a fault has already stopped the reading. */
void header_claim_apply(HeaderValue result, Transcript *transcript);
