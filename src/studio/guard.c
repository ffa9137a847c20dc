#include "studio/guard.h"

#include "studio/studio.h"

static bool same_name(const char *first, const char *second) {
    return first && second && g_ascii_strcasecmp(first, second) == 0;
}

/* Nobody else can make an address, or this machine's own name, lead here from their page. */
static bool is_our_host(const Studio *studio, const char *host) {
    if (same_name(host, "localhost") || same_name(host, "127.0.0.1") || same_name(host, "::1") ||
        (studio->url && same_name(host, g_uri_get_host(studio->url)))) {
        return true;
    }
    g_autofree char *local_name = g_strconcat(g_get_host_name(), ".local", NULL);
    return studio->options.share &&
           (g_hostname_is_ip_address(host) || same_name(host, g_get_host_name()) ||
            same_name(host, local_name));
}

static int port_of(GUri *uri) {
    const int usual = same_name(g_uri_get_scheme(uri), "https") ? 443 : 80;
    return g_uri_get_port(uri) < 0 ? usual : g_uri_get_port(uri);
}

static bool same_origin(GUri *first, GUri *second) {
    return first && second && same_name(g_uri_get_scheme(first), g_uri_get_scheme(second)) &&
           same_name(g_uri_get_host(first), g_uri_get_host(second)) &&
           port_of(first) == port_of(second);
}

/* A link from another site may open a page, but that site may not fetch or embed anything. */
static bool is_from_us(const Exchange *exchange, GUri *asked) {
    const char *origin = exchange_header(exchange, "Origin");
    if (origin) {
        g_autoptr(GUri) sender = g_uri_parse(origin, G_URI_FLAGS_NONE, NULL);
        return same_origin(sender, asked) || same_origin(sender, exchange->studio->url);
    }
    const char *site = exchange_header(exchange, "Sec-Fetch-Site");
    return !site || same_name(site, "same-origin") || same_name(site, "none") ||
           same_name(exchange_header(exchange, "Sec-Fetch-Dest"), "document");
}

bool guard_admit(Exchange *exchange) {
    const char *host = exchange_header(exchange, "Host");
    g_autofree char *address = g_strconcat("http://", host, NULL);
    g_autoptr(GUri) asked = g_uri_parse(address, G_URI_FLAGS_NONE, NULL);
    if (!asked || g_uri_get_userinfo(asked) || g_uri_get_path(asked)[0] ||
        !is_our_host(exchange->studio, g_uri_get_host(asked))) {
        exchange_refuse(
            exchange, MHD_HTTP_FORBIDDEN, "wrong-host",
            "this studio does not answer to that name; start it with --url to give it one");
        return false;
    }
    if (!is_from_us(exchange, asked)) {
        exchange_refuse(exchange, MHD_HTTP_FORBIDDEN, "wrong-origin",
                        "this studio takes requests only from its own pages");
        return false;
    }
    return true;
}
