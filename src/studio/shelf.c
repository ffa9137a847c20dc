#include "studio/shelf.h"

#include "studio/state.h"
#include "studio/studio.h"

enum { MOST_OPEN_GAMES = 1024, MOST_OPEN_BYTES = 16 << 20, MOST_WAITING_REQUESTS = 256 };

struct GameShelf {
    GHashTable *games; /* by id */
    GQueue recent;     /* the last used first */
    size_t bytes;
    void (*on_release)(OpenGame *game);
};

typedef struct {
    OpenGame *game;
    Exchange *exchange;
    unsigned status;
    json_t *extra;
} Saving;

static void forget(GameShelf *shelf, OpenGame *game) {
    g_hash_table_remove(shelf->games, game->kept.id.text);
    g_queue_unlink(&shelf->recent, &game->link);
    shelf->bytes -= game->bytes;
    kept_game_clear(&game->kept);
    live_free(game->live);
    g_free(game);
}

GameShelf *shelf_new(void (*on_release)(OpenGame *game)) {
    GameShelf *shelf = g_new(GameShelf, 1);
    *shelf =
        (GameShelf){.games = g_hash_table_new(g_str_hash, g_str_equal), .on_release = on_release};
    return shelf;
}

void shelf_free(GameShelf *shelf) {
    while (shelf->recent.head) {
        forget(shelf, shelf->recent.head->data);
    }
    g_hash_table_unref(shelf->games);
    g_free(shelf);
}

/* Roughly: its text, and each point once in the drawing and once in an index. Then makes way. */
static void weigh(GameShelf *shelf, OpenGame *game) {
    const Drawing *drawing = live_drawing(game->live);
    const GPtrArray *moves = game->kept.script.moves;
    shelf->bytes -= game->bytes;
    game->bytes = 0;
    for (guint i = 0; i < moves->len; i++) {
        game->bytes += strlen(moves->pdata[i]);
    }
    for (EdgeId edge = 0; edge < drawing->edge_count; edge++) {
        game->bytes += 2 * sizeof(Point) * (size_t)drawing->edges[edge].count;
    }
    shelf->bytes += game->bytes;
    for (const GList *link = shelf->recent.tail;
         link && (shelf->recent.length > MOST_OPEN_GAMES || shelf->bytes > MOST_OPEN_BYTES);) {
        OpenGame *oldest = link->data;
        link = link->prev;
        if (oldest != game && !oldest->is_held) {
            forget(shelf, oldest);
        }
    }
}

OpenGame *shelf_add(Studio *studio, KeptGame *kept, LiveGame *live) {
    GameShelf *shelf = studio->shelf;
    OpenGame *game = g_new(OpenGame, 1);
    *game = (OpenGame){.studio = studio, .kept = *kept, .live = live, .link.data = game};
    *kept = (KeptGame){0};
    g_hash_table_insert(shelf->games, game->kept.id.text, game);
    g_queue_push_head_link(&shelf->recent, &game->link);
    weigh(shelf, game);
    return game;
}

OpenGame *shelf_find(Studio *studio, const char *id, Problem *problem) {
    GameShelf *shelf = studio->shelf;
    OpenGame *game = g_hash_table_lookup(shelf->games, id);
    if (game) {
        g_queue_unlink(&shelf->recent, &game->link);
        g_queue_push_head_link(&shelf->recent, &game->link);
        return game;
    }
    g_auto(KeptGame) kept = {0};
    g_autofree char *text =
        archive_read(studio->archive, id, &kept, problem) ? script_text(&kept.script) : NULL;
    LiveGame *live = text ? script_replay(text, problem) : NULL;
    return live ? shelf_add(studio, &kept, live) : NULL;
}

OpenGame *shelf_take(Exchange *exchange, const char *id) {
    g_auto(Problem) problem = {0};
    OpenGame *game = shelf_find(exchange->studio, id, &problem);
    if (!game && problem.code != PROBLEM_NONE) {
        exchange_refuse(exchange, MHD_HTTP_INTERNAL_SERVER_ERROR, "io",
                        "this game cannot be read: %s", problem.message);
    } else if (!game) {
        exchange_refuse(exchange, MHD_HTTP_NOT_FOUND, "not-found",
                        "there is no such game here; it may have been deleted");
    } else if (!game->is_held) {
        return game;
    } else if (game->waiting.length < MOST_WAITING_REQUESTS) {
        g_queue_push_tail(&game->waiting, exchange);
    } else {
        exchange_refuse_as_busy(exchange);
    }
    return NULL;
}

/* In order. Once one of them holds the game, the rest join its queue again. */
static void serve_waiting(GQueue waiting) {
    for (Exchange *exchange; (exchange = g_queue_pop_head(&waiting));) {
        exchange->route->handle(exchange);
    }
}

void shelf_hold(OpenGame *game) {
    game->is_held = true;
}

void shelf_release(OpenGame *game) {
    const GQueue waiting = game->waiting;
    g_queue_init(&game->waiting);
    game->is_held = false;
    game->studio->shelf->on_release(game);
    serve_waiting(waiting);
}

void shelf_drop(OpenGame *game) {
    const GQueue waiting = game->waiting;
    forget(game->studio->shelf, game);
    serve_waiting(waiting);
}

static void refuse_unsaved(Exchange *exchange, const char *failure) {
    exchange_refuse(exchange, MHD_HTTP_INSUFFICIENT_STORAGE, "io",
                    "the studio could not save this (%s), so nothing has changed; free some space "
                    "on its disk and try again",
                    failure);
}

static void on_saved(void *context, const char *failure) {
    g_autofree Saving *saving = context;
    g_autoptr(json_t) extra = saving->extra;
    OpenGame *game = saving->game;
    if (failure) {
        if (saving->exchange) {
            refuse_unsaved(saving->exchange, failure);
        }
        shelf_drop(game);
        return;
    }
    g_autoptr(json_t) state =
        state_of(game->studio, &game->kept, game->live, game->kept.script.standing);
    g_autofree char *text = compact_json(state);
    streams_send(game->studio->streams, game->kept.id.text, game->kept.ply, text);
    if (extra) {
        json_object_update(state, extra);
        exchange_answer_json(saving->exchange, saving->status, g_steal_pointer(&state));
    } else if (saving->exchange) {
        exchange_answer(saving->exchange, saving->status, "application/json",
                        g_bytes_new(text, strlen(text)));
    }
    shelf_release(game);
}

void shelf_save(OpenGame *game, Exchange *exchange, unsigned status, json_t *extra) {
    Saving *saving = g_new(Saving, 1);
    *saving = (Saving){game, exchange, status, extra};
    shelf_hold(game);
    weigh(game->studio->shelf, game);
    archive_write(game->studio->archive, &game->kept, live_record(game->live), on_saved, saving);
}

static void on_deleted(void *context, const char *failure) {
    g_autofree Saving *saving = context;
    if (failure) {
        refuse_unsaved(saving->exchange, failure);
    } else {
        streams_close(saving->game->studio->streams, saving->game->kept.id.text);
        exchange_answer(saving->exchange, MHD_HTTP_NO_CONTENT, "application/json",
                        g_bytes_new(NULL, 0));
    }
    shelf_drop(saving->game);
}

void shelf_delete(OpenGame *game, Exchange *exchange) {
    Saving *saving = g_new(Saving, 1);
    *saving = (Saving){.game = game, .exchange = exchange};
    shelf_hold(game);
    archive_delete(game->studio->archive, game->kept.id.text, on_deleted, saving);
}
