/* QR codes for the pages' links. A link may hold a key, so it comes in a body, not an address. */
#pragma once

#include "studio/exchange.h"

/* POST api/qr: the code of `text`, as SVG. */
void qr_post(Exchange *exchange);
