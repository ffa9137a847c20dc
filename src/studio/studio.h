/* The studio: a web server in which people play and print. All of it runs on GLib's main loop. */
#pragma once

#include "studio/archive.h"
#include "studio/listener.h"
#include "studio/photo/album.h"
#include "studio/presence.h"
#include "studio/print/shop.h"
#include "studio/shelf.h"
#include "studio/streams.h"
#include "studio/view.h"
#include "studio/worker.h"

enum { STUDIO_USUAL_PORT = 8417 };

/* The strings are borrowed. */
typedef struct {
    int port; /* 0 for any; negative for the usual one, or any if that is taken */
    bool share;
    const char *url;      /* may be NULL */
    const char *folder;   /* of the games */
    const char *program;  /* to run as a worker */
    const char *host_key; /* lets its holder list, play and delete the games kept here */
} StudioOptions;

struct Studio {
    StudioOptions options;
    GUri *url;     /* with a path that ends in a slash; or NULL */
    char *address; /* that links carry, ending in a slash */
    KeyHash host;
    GHashTable *site;
    Theme theme;
    json_t *samples; /* the catalogue's views, by game, each made when first asked for */
    Archive *archive;
    GameShelf *shelf;
    GHashTable *rooms; /* see class/rooms.h */
    Streams *streams;
    Presence *presence;
    GHashTable *rates;     /* see rates.h */
    guint sweeper, tidier; /* timers */
    GHashTable *turns;     /* that the computer owes */
    GPtrArray *reviews;    /* the latest analyses */
    Workers *workers;
    GHashTable *pictures; /* see print/pictures.h */
    Shop *shop;
    Album *album;
    Listener *listener;
};

Studio *studio_open(const StudioOptions *options, Problem *problem);

/* Stops the workers, finishes what is being stored, and closes every connection. */
void studio_free(Studio *studio);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Studio, studio_free)
