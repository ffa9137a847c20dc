/* What follows from the program's own text is worked out once on each thread. */
#pragma once

#include <glib.h>

/* What `make` gives for `key`, which is never a user's text. It lasts as long as the thread. */
const void *once_for(const char *key, void *(*make)(const char *key), GDestroyNotify free_made);
