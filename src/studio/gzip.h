/* Smaller answers, for the browsers that take them. */
#pragma once

#include "studio/exchange.h"

/* Free with g_bytes_unref. */
GBytes *gzip(GBytes *plain);

/* Whether the client takes gzip. If so the answer is marked, and must then be zipped. */
bool gzip_agree(Exchange *exchange);
