/* Smaller answers, for the browsers that take them. */
#pragma once

#include <glib.h>

/* Free with g_bytes_unref. */
GBytes *gzip(GBytes *plain);
