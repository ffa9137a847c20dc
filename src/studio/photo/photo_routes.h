/* The routes that read a photo, as docs/studio-api.md gives them. */
#pragma once

#include "studio/exchange.h"

enum { PHOTO_READING_BYTES = 512 << 10 };

void photos_add(Exchange *exchange);
void photos_read(Exchange *exchange);
void photos_delete(Exchange *exchange);
