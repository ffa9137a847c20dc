/* Ids, keys and invites: 128 random bits each, in hexadecimal. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char text[33];
} Secret;

Secret secret_new(void);

/* All that is ever stored of a key. An empty one matches nothing. */
typedef struct {
    char text[65];
} KeyHash;

/* NULL gives an empty hash. */
KeyHash key_hash(const char *key);

/* Comparing hashes tells a timer nothing about the key. */
static inline bool key_hashes_match(const KeyHash *first, const KeyHash *second) {
    return first->text[0] && g_str_equal(first->text, second->text);
}
