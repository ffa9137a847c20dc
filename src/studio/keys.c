#include "studio/keys.h"

#include <errno.h>
#include <sys/random.h>

/* GLib's own random numbers can be foretold from earlier ones. */
Secret secret_new(void) {
    guint64 bits[2];
    if (getentropy(bits, sizeof bits) != 0) {
        g_error("the system gives no random numbers: %s", g_strerror(errno));
    }
    Secret secret;
    g_snprintf(secret.text, sizeof secret.text,
               "%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", bits[0], bits[1]);
    return secret;
}

KeyHash key_hash(const char *key) {
    KeyHash hash = {""};
    g_autofree char *digest =
        key ? g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1) : NULL;
    g_strlcpy(hash.text, digest ? digest : "", sizeof hash.text);
    return hash;
}
