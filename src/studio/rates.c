#include "studio/rates.h"

#include "studio/studio.h"

#include <netinet/in.h>

enum { MOST_BUCKETS = 50000, LOOPBACK_SHARES = 100, IPV6_NETWORK_BYTES = 8 };

static const char LOOPBACK[] = "loopback";

/* All that a bucket needs to know is when it will be full again. */
typedef gint64 FullAtUs;

GHashTable *rates_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static gboolean is_full(void *name G_GNUC_UNUSED, void *bucket, void *now) {
    return *(FullAtUs *)bucket <= *(gint64 *)now;
}

void rates_tidy(GHashTable *rates) {
    g_hash_table_foreach_remove(rates, is_full, &(gint64){g_get_monotonic_time()});
}

/* When there are too many, newcomers share one. */
static FullAtUs *bucket_of(const Exchange *exchange, const Rate *rate, const char *who) {
    GHashTable *rates = exchange->studio->rates;
    g_autofree char *name = g_strdup_printf("%p %s", (const void *)rate, who);
    FullAtUs *bucket = g_hash_table_lookup(rates, name);
    if (!bucket && who[0] && g_hash_table_size(rates) >= MOST_BUCKETS) {
        return bucket_of(exchange, rate, "");
    }
    if (!bucket) {
        bucket = g_new0(FullAtUs, 1);
        g_hash_table_insert(rates, g_steal_pointer(&name), bucket);
    }
    *bucket = MAX(*bucket, g_get_monotonic_time());
    return bucket;
}

static gint64 refill_us(const Rate *rate) {
    return (gint64)(G_USEC_PER_SEC / rate->per_second);
}

bool rates_allow(Exchange *exchange, const Rate *rate, const char *who) {
    const FullAtUs full_at = *bucket_of(exchange, rate, who);
    const gint64 wait_us = full_at - g_get_monotonic_time() - (rate->burst - 1) * refill_us(rate);
    if (wait_us > 0) {
        const int seconds = (int)(wait_us / G_USEC_PER_SEC) + 1;
        g_autofree char *delay = g_strdup_printf("%d", seconds);
        exchange_add_header(exchange, "Retry-After", delay);
        exchange_refuse(exchange, MHD_HTTP_TOO_MANY_REQUESTS, "too-often",
                        "there have been too many %s; try again in %d second%s", rate->what,
                        seconds, seconds == 1 ? "" : "s");
    }
    return wait_us <= 0;
}

void rates_spend(Exchange *exchange, const Rate *rate, const char *who) {
    *bucket_of(exchange, rate, who) += refill_us(rate);
}

bool rates_take(Exchange *exchange, const Rate *rate, const char *who) {
    const bool is_allowed = rates_allow(exchange, rate, who);
    if (is_allowed) {
        rates_spend(exchange, rate, who);
    }
    return is_allowed;
}

/* The last address of X-Forwarded-For is the proxy's own word; the others are the client's. */
static GInetAddress *forwarded_address(const Exchange *exchange) {
    const char *list = exchange->studio->url ? exchange_header(exchange, "X-Forwarded-For") : NULL;
    const char *comma = list ? strrchr(list, ',') : NULL;
    g_autofree char *last = g_strdup(comma ? comma + 1 : list);
    return last ? g_inet_address_new_from_string(g_strstrip(last)) : NULL;
}

static char *address_name(GInetAddress *address) {
    if (g_inet_address_get_is_loopback(address)) {
        return g_strdup(LOOPBACK);
    }
    const guint8 *bytes = g_inet_address_to_bytes(address);
    const bool is_ipv6 = g_inet_address_get_family(address) == G_SOCKET_FAMILY_IPV6 && bytes[0];
    return is_ipv6 ? g_base64_encode(bytes, IPV6_NETWORK_BYTES) : g_inet_address_to_string(address);
}

const char *exchange_client(Exchange *exchange) {
    if (!exchange->client) {
        const struct sockaddr_in *native =
            (const void *)MHD_get_connection_info(exchange->connection,
                                                  MHD_CONNECTION_INFO_CLIENT_ADDRESS)
                ->client_addr;
        g_autoptr(GInetAddress) peer =
            g_inet_address_new_from_bytes((const guint8 *)&native->sin_addr, G_SOCKET_FAMILY_IPV4);
        g_autoptr(GInetAddress) forwarded =
            g_inet_address_get_is_loopback(peer) ? forwarded_address(exchange) : NULL;
        exchange->client = address_name(forwarded ? forwarded : peer);
    }
    return exchange->client;
}

bool rates_take_for_client(Exchange *exchange, const Rate *rate) {
    const char *client = exchange_client(exchange);
    if (!rates_allow(exchange, rate, client)) {
        return false;
    }
    *bucket_of(exchange, rate, client) +=
        refill_us(rate) / (g_str_equal(client, LOOPBACK) ? LOOPBACK_SHARES : 1);
    return true;
}
