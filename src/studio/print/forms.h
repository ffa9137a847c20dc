/* The recipes as forms, from the one table of fields. web/print/types.js gives the shapes. */
#pragma once

#include "studio/exchange.h"

/* The games, and every form without its fields. */
void forms_get_all(Exchange *exchange);

/* The step is a recipe's name. */
void forms_get_one(Exchange *exchange);
