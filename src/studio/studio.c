#include "studio/studio.h"

#include "studio/class/change.h"
#include "studio/class/news.h"
#include "studio/computer.h"
#include "studio/print/pictures.h"
#include "studio/rates.h"
#include "studio/reviews.h"
#include "studio/routes.h"
#include "studio/site.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

enum { SWEEP_SECONDS = 3600, TIDY_SECONDS = 60 };

static bool read_url(Studio *studio, const char *text, Problem *problem) {
    g_autofree char *closed = g_strconcat(text, g_str_has_suffix(text, "/") ? "" : "/", NULL);
    GUri *url = studio->url = g_uri_parse(closed, G_URI_FLAGS_NONE, NULL);
    const char *scheme = url ? g_uri_get_scheme(url) : "";
    return ((g_str_equal(scheme, "http") || g_str_equal(scheme, "https")) && g_uri_get_host(url) &&
            g_uri_get_host(url)[0] && !g_uri_get_userinfo(url) && !g_uri_get_query(url) &&
            !g_uri_get_fragment(url)) ||
           problem_set(
               problem, PROBLEM_USAGE,
               "⟦url⟧ needs an address such as https://school.example/leadlight/, not \"%s\"",
               text);
}

/* This machine's address on the first network that is up, or NULL. */
static char *network_address(void) {
    struct ifaddrs *all = NULL;
    char *text = NULL;
    for (const struct ifaddrs *each = getifaddrs(&all) == 0 ? all : NULL; each && !text;
         each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            g_autoptr(GSocketAddress) address =
                g_socket_address_new_from_native(each->ifa_addr, sizeof(struct sockaddr_in));
            text = g_inet_address_to_string(
                g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(address)));
        }
    }
    freeifaddrs(all);
    return text;
}

static char *link_address(const Studio *studio) {
    if (studio->url) {
        return g_uri_to_string(studio->url);
    }
    g_autofree char *host = studio->options.share ? network_address() : NULL;
    return g_strdup_printf("http://%s:%d/", host ? host : "127.0.0.1", studio->listener->port);
}

/* A browser remembers its games by port, so the usual one is tried first. */
static bool start_listening(Studio *studio, Problem *problem) {
    const int port = studio->options.port;
    studio->listener = port < 0 ? listener_open(studio, ROUTES, STUDIO_USUAL_PORT, NULL) : NULL;
    if (!studio->listener) {
        studio->listener = listener_open(studio, ROUTES, MAX(port, 0), problem);
    }
    return studio->listener != NULL;
}

/* Deletes whatever has had its time. */
static gboolean sweep(void *data) {
    Studio *studio = data;
    g_auto(GStrv) ids = archive_expired(studio->archive);
    scribe_begin(archive_scribe(studio->archive));
    for (char **id = ids; *id; id++) {
        archive_delete(studio->archive, *id, NULL, NULL);
        shelf_forget(studio, *id);
    }
    scribe_end(archive_scribe(studio->archive));
    rooms_sweep(studio);
    return G_SOURCE_CONTINUE;
}

static gboolean tidy(void *data) {
    Studio *studio = data;
    rates_tidy(studio->rates);
    album_tidy(studio->album, g_get_monotonic_time());
    return G_SOURCE_CONTINUE;
}

Studio *studio_open(const StudioOptions *options, Problem *problem) {
    g_autoptr(Studio) studio = g_new0(Studio, 1);
    studio->options = *options;
    studio->host = key_hash(options->host_key);
    studio->site = site_new();
    studio->theme = view_theme();
    studio->samples = json_object();
    studio->shelf = shelf_new((ShelfWatcher){computer_consider, news_of_game});
    studio->presence = presence_new();
    studio->rates = rates_new();
    studio->streams = streams_new();
    studio->reviews = reviews_new();
    studio->turns = computer_new();
    studio->shop = shop_new();
    studio->album = album_new();
    studio->pictures = pictures_new();
    studio->workers = workers_new(options->program);
    if (options->url && !read_url(studio, options->url, problem)) {
        return NULL;
    }
    studio->archive = archive_open(options->folder, problem);
    if (!studio->archive || !start_listening(studio, problem)) {
        return NULL;
    }
    studio->address = link_address(studio);
    studio->rooms = rooms_load(studio);
    sweep(studio);
    studio->sweeper = g_timeout_add_seconds(SWEEP_SECONDS, sweep, studio);
    studio->tidier = g_timeout_add_seconds(TIDY_SECONDS, tidy, studio);
    computer_resume(studio);
    return g_steal_pointer(&studio);
}

void studio_free(Studio *studio) {
    if (studio->listener) {
        studio->listener->is_closing = true;
    }
    g_clear_handle_id(&studio->sweeper, g_source_remove);
    g_clear_handle_id(&studio->tidier, g_source_remove);
    workers_stop(studio->workers);
    if (studio->archive) {
        archive_free(studio->archive);
    }
    g_hash_table_unref(studio->turns);
    g_ptr_array_unref(studio->reviews);
    g_clear_pointer(&studio->rooms, g_hash_table_unref);
    shelf_free(studio->shelf);
    streams_free(studio->streams);
    workers_free(studio->workers);
    g_clear_pointer(&studio->listener, listener_free);
    presence_free(studio->presence);
    g_hash_table_unref(studio->rates);
    g_clear_pointer(&studio->url, g_uri_unref);
    shop_free(studio->shop);
    album_free(studio->album);
    g_hash_table_unref(studio->pictures);
    g_hash_table_unref(studio->site);
    json_decref(studio->samples);
    g_free(studio->address);
    g_free(studio);
}
