/* The games on offer, for the page's forms, prompts and guided moves. web/play/catalogue.js gives
 * the shapes. */
#pragma once

#include "studio/exchange.h"

/* GET api/play: each game's settings, with the texts in rules/screen/NAME.json. */
void catalogue_get(Exchange *exchange);

/* GET api/play/NAME: the view of a finished game. */
void catalogue_get_sample(Exchange *exchange);
