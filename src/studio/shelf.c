#include "studio/shelf.h"

#include "studio/draws.h"
#include "studio/state.h"
#include "studio/studio.h"

enum { MOST_OPEN_GAMES = 1024, MOST_OPEN_BYTES = 44 << 20, MOST_WAITING_REQUESTS = 256 };
enum { KEPT_BOARDS = 64, IN_PLAY_US = 600 * G_USEC_PER_SEC };

struct GameShelf {
    GHashTable *games; /* by id */
    GQueue recent;     /* the last used first */
    size_t bytes;
    ShelfWatcher watcher;
    GQueue shown; /* the games that have a `board`, the latest first */
};

typedef struct {
    OpenGame *game;
    Exchange *exchange;
    unsigned status;
    json_t *extra;
    WriteDone done;
    void *context;
} Saving;

/* A request to handle again, or else a visitor. */
typedef struct {
    Exchange *exchange;
    GameVisitor visitor;
    void *context;
} ShelfVisit;

static void drop_board(GameShelf *shelf, OpenGame *game) {
    if (game->board) {
        g_queue_remove(&shelf->shown, game);
        g_clear_pointer(&game->board, g_free);
    }
}

static void forget(GameShelf *shelf, OpenGame *game) {
    g_hash_table_remove(shelf->games, game->kept.id.text);
    g_queue_unlink(&shelf->recent, &game->link);
    shelf->bytes -= game->bytes;
    kept_game_clear(&game->kept);
    live_free(game->live);
    drop_board(shelf, game);
    g_free(game);
}

GameShelf *shelf_new(ShelfWatcher watcher) {
    GameShelf *shelf = g_new(GameShelf, 1);
    *shelf = (GameShelf){.games = g_hash_table_new(g_str_hash, g_str_equal), .watcher = watcher};
    return shelf;
}

void shelf_free(GameShelf *shelf) {
    while (shelf->recent.head) {
        forget(shelf, shelf->recent.head->data);
    }
    g_hash_table_unref(shelf->games);
    g_free(shelf);
}

static bool is_in_play(const OpenGame *game, gint64 now_us) {
    return now_us - game->used_us < IN_PLAY_US && live_to_move(game->live) != NOBODY &&
           streams_are_open(game->studio->streams, game->kept.id.text);
}

/* The least lately used of those that are not in play. If all are, that one is likely to be wanted
 * next, and to drop it would mean a replay for every move; then the latest is a better choice. */
static OpenGame *game_to_drop(const GameShelf *shelf, const OpenGame *spared) {
    const gint64 now_us = g_get_monotonic_time();
    OpenGame *latest = NULL;
    for (const GList *link = shelf->recent.tail; link; link = link->prev) {
        OpenGame *game = link->data;
        if (game != spared && !game->is_held) {
            latest = game;
            if (!is_in_play(game, now_us)) {
                break;
            }
        }
    }
    return latest;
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
    for (OpenGame *other;
         (shelf->recent.length > MOST_OPEN_GAMES || shelf->bytes > MOST_OPEN_BYTES) &&
         (other = game_to_drop(shelf, game));) {
        forget(shelf, other);
    }
}

OpenGame *shelf_add(Studio *studio, KeptGame *kept, LiveGame *live) {
    GameShelf *shelf = studio->shelf;
    OpenGame *game = g_new(OpenGame, 1);
    *game = (OpenGame){.studio = studio,
                       .kept = *kept,
                       .live = live,
                       .link.data = game,
                       .used_us = g_get_monotonic_time()};
    *kept = (KeptGame){0};
    OpenGame *first = g_hash_table_lookup(shelf->games, game->kept.series.text);
    if (first) {
        first->kept.is_alone = false;
    }
    draws_keep(&game->kept, live);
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
        game->used_us = g_get_monotonic_time();
        return game;
    }
    g_auto(KeptGame) kept = {0};
    g_autofree char *text =
        archive_read(studio->archive, id, &kept, problem) ? script_text(&kept.script) : NULL;
    LiveGame *live = text ? script_replay(text, problem) : NULL;
    return live ? shelf_add(studio, &kept, live) : NULL;
}

static void wait_for(OpenGame *game, ShelfVisit visit) {
    g_queue_push_tail(&game->waiting, g_memdup2(&visit, sizeof visit));
}

void shelf_visit(Studio *studio, const char *id, GameVisitor visitor, void *context) {
    OpenGame *game = shelf_find(studio, id, NULL);
    if (game && game->is_held) {
        wait_for(game, (ShelfVisit){.visitor = visitor, .context = context});
    } else {
        visitor(game, context);
    }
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
        wait_for(game, (ShelfVisit){.exchange = exchange});
    } else {
        exchange_refuse_as_busy(exchange);
    }
    return NULL;
}

/* Lets go of a game, and then serves its queue in order. Once one of them holds the game, the rest
 * join the queue again. */
static void hand_on(OpenGame *game, void (*let_go)(OpenGame *game)) {
    Studio *studio = game->studio;
    const Secret id = game->kept.id;
    GQueue waiting = game->waiting;
    g_queue_init(&game->waiting);
    game->is_held = false;
    let_go(game);
    for (ShelfVisit *visit; (visit = g_queue_pop_head(&waiting)); g_free(visit)) {
        if (visit->exchange) {
            visit->exchange->route->handle(visit->exchange);
        } else {
            shelf_visit(studio, id.text, visit->visitor, visit->context);
        }
    }
}

void shelf_hold(OpenGame *game) {
    game->is_held = true;
}

void shelf_release(OpenGame *game) {
    if (game->is_doomed) {
        shelf_delete(game, NULL);
    } else {
        hand_on(game, game->studio->shelf->watcher.on_release);
    }
}

static void take_off(OpenGame *game) {
    forget(game->studio->shelf, game);
}

void shelf_drop(OpenGame *game) {
    hand_on(game, take_off);
}

void shelf_forget(Studio *studio, const char *id) {
    OpenGame *game = g_hash_table_lookup(studio->shelf->games, id);
    streams_close(studio->streams, id);
    if (game && game->is_held) {
        game->is_doomed = true;
    } else if (game) {
        take_off(game);
    }
}

char *shelf_state(OpenGame *game, json_t *extra) {
    GameShelf *shelf = game->studio->shelf;
    if (!game->board) {
        game->board = state_board(game->studio, game->live, game->kept.script.standing);
        g_queue_push_head(&shelf->shown, game);
    }
    if (shelf->shown.length > KEPT_BOARDS) {
        drop_board(shelf, shelf->shown.tail->data);
    }
    return state_text(game->studio, &game->kept, game->live, game->board, extra);
}

void shelf_answer(OpenGame *game, Exchange *exchange, unsigned status, json_t *extra) {
    exchange_answer_json_text(exchange, status, shelf_state(game, extra));
    json_decref(extra);
}

static void publish(const OpenGame *game, const char *state) {
    streams_send(game->studio->streams, game->kept.id.text, game->kept.ply, state);
    game->studio->shelf->watcher.on_news(game);
}

void shelf_announce(OpenGame *game) {
    g_autofree char *state = shelf_state(game, NULL);
    publish(game, state);
}

void shelf_refuse_unsaved(Exchange *exchange, const char *failure) {
    if (!exchange) {
        return;
    }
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
        shelf_refuse_unsaved(saving->exchange, failure);
        shelf_drop(game);
    } else {
        g_autofree char *state = shelf_state(game, NULL);
        publish(game, state);
        if (extra) {
            shelf_answer(game, saving->exchange, saving->status, g_steal_pointer(&extra));
        } else if (saving->exchange) {
            /* Zipping it would take as long as the move did. */
            exchange_answer(saving->exchange, saving->status, "application/json",
                            g_bytes_new(state, strlen(state)));
        }
        shelf_release(game);
    }
    if (saving->done) {
        saving->done(saving->context, failure);
    }
}

static void save(Saving saving) {
    OpenGame *game = saving.game;
    GameShelf *shelf = game->studio->shelf;
    shelf_hold(game);
    game->kept.revision++;
    draws_keep(&game->kept, game->live);
    drop_board(shelf, game);
    weigh(shelf, game);
    if (live_to_move(game->live) == NOBODY) {
        g_queue_unlink(&shelf->recent, &game->link);
        g_queue_push_tail_link(&shelf->recent, &game->link);
    }
    archive_write(game->studio->archive, &game->kept, live_record(game->live), on_saved,
                  g_memdup2(&saving, sizeof saving));
}

void shelf_save(OpenGame *game, Exchange *exchange, unsigned status, json_t *extra) {
    save((Saving){.game = game, .exchange = exchange, .status = status, .extra = extra});
}

void shelf_save_then(OpenGame *game, WriteDone done, void *context) {
    save((Saving){.game = game, .done = done, .context = context});
}

static void on_deleted(void *context, const char *failure) {
    g_autofree Saving *saving = context;
    if (failure) {
        shelf_refuse_unsaved(saving->exchange, failure);
    } else {
        streams_close(saving->game->studio->streams, saving->game->kept.id.text);
    }
    if (!failure && saving->exchange) {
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
