/* The files under web/, which are compiled into the program. */
#pragma once

#include "studio/exchange.h"

/* Keeps each file, compressed, once it has been asked for. The caller unrefs the table. */
GHashTable *site_new(void);

void site_serve(Exchange *exchange);
