#include "crowd.h"

#include "bench.h"
#include "engine/record/json_values.h"
#include "games/games.h"

#include <netinet/in.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

enum { STREAMS = 2, GANGS = 32, PLANS_OF_A_KIND = 4, SECRET_BYTES = 33 };

typedef struct {
    char *settings;
    GPtrArray *moves;
} GamePlan;

typedef struct {
    const GamePlan *plan;
    char id[SECRET_BYTES], keys[2][SECRET_BYTES];
    FILE *streams[STREAMS];
    int ply;
} Pair;

/* Some of the pairs, which one thread moves in turn. */
typedef struct {
    Crowd *crowd;
    int index;
    FILE *connection;
    char *line;
    size_t line_size;
    int turn;
    GArray *waits_ms;
} Gang;

struct Crowd {
    int port, pair_count, started;
    GamePlan plans[GAME_KIND_COUNT * PLANS_OF_A_KIND];
    Pair *pairs;
    Gang gangs[GANGS];
    gint64 begin_us, end_us, pause_us;
    int last_game;
};

static FILE *dial(int port) {
    const int line = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const struct sockaddr_in address = {
        AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}, {0}};
    bench_require(connect(line, (const void *)&address, sizeof address) == 0, "the studio listens");
    return fdopen(line, "r");
}

/* A GET when `body` is empty. */
static void send_request(FILE *connection, const char *id, const char *tail, const char *key,
                         const char *body) {
    g_autofree char *request = g_strdup_printf(
        "%s /api/games%s%s%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n"
        "Content-Length: %zu\r\n\r\n%s",
        body[0] ? "POST" : "GET", id[0] ? "/" : "", id, tail, key, strlen(body), body);
    bench_require(write(fileno(connection), request, strlen(request)) > 0, "a request is sent");
}

static void read_until(Gang *gang, FILE *connection, const char *start) {
    do {
        bench_require(getline(&gang->line, &gang->line_size, connection) > 0, "the studio speaks");
    } while (!g_str_has_prefix(gang->line, start));
}

static char *read_answer(Gang *gang) {
    read_until(gang, gang->connection, "HTTP/");
    const bool succeeded = g_str_has_prefix(gang->line, "HTTP/1.1 2");
    read_until(gang, gang->connection, "Content-Length:");
    const size_t size = g_ascii_strtoull(strchr(gang->line, ' '), NULL, 10);
    read_until(gang, gang->connection, "\r\n");
    char *body = g_malloc(size + 1);
    body[fread(body, 1, size, gang->connection)] = '\0';
    bench_require(succeeded, body);
    return body;
}

static void read_event(Gang *gang, FILE *stream, int ply) {
    char start[SECRET_BYTES];
    g_snprintf(start, sizeof start, "id: %d\n", ply);
    read_until(gang, stream, start);
    read_until(gang, stream, "\n");
}

/* Parsing whole states would take the cores that the studio is being timed on. */
static void copy_secret(char *secret, const char *answer, const char *name) {
    g_autofree char *label = g_strdup_printf("\"%s\":\"", name);
    const char *found = strstr(answer, label);
    bench_require(found != NULL, label);
    g_strlcpy(secret, found + strlen(label), SECRET_BYTES);
}

/* A pair keeps to its plan. Otherwise long games would slowly take the place of short ones. */
static Pair pair_new(const Crowd *crowd, int number) {
    return (Pair){.plan = &crowd->plans[(size_t)number % G_N_ELEMENTS(crowd->plans)]};
}

static void start_game(Gang *gang, Pair *pair) {
    g_atomic_int_inc(&gang->crowd->started);
    pair->ply = 0;
    send_request(gang->connection, "", "", "", pair->plan->settings);
    g_autofree char *made = read_answer(gang);
    char invite[SECRET_BYTES];
    copy_secret(pair->id, made, "id");
    copy_secret(pair->keys[0], made, "key");
    copy_secret(invite, made, "invite");
    g_autofree char *body = g_strdup_printf("{\"invite\": \"%s\", \"name\": \"Ben\"}", invite);
    send_request(gang->connection, pair->id, "/join", "", body);
    g_autofree char *joined = read_answer(gang);
    copy_secret(pair->keys[1], joined, "key");
}

static void seat_pair(Gang *gang, Pair *pair) {
    start_game(gang, pair);
    for (int side = 0; side < STREAMS; side++) {
        pair->streams[side] = dial(gang->crowd->port);
        send_request(pair->streams[side], pair->id, "/events", pair->keys[side], "");
        read_event(gang, pair->streams[side], 0);
    }
}

static void unseat_pair(Pair *pair) {
    for (int i = 0; i < STREAMS; i++) {
        (void)fclose(pair->streams[i]);
    }
}

static void post_move(Gang *gang, Pair *pair) {
    send_request(gang->connection, pair->id, "/moves", pair->keys[pair->ply % 2],
                 pair->plan->moves->pdata[pair->ply]);
    pair->ply++;
}

static void make_move(Gang *gang, Pair *pair) {
    const gint64 posted_us = g_get_monotonic_time();
    post_move(gang, pair);
    g_free(read_answer(gang));
    read_event(gang, pair->streams[pair->ply % 2], pair->ply);
    const double wait_ms = (double)(g_get_monotonic_time() - posted_us) / 1000;
    g_array_append_val(gang->waits_ms, wait_ms);
    read_event(gang, pair->streams[1 - pair->ply % 2], pair->ply);
    if (pair->ply == (int)pair->plan->moves->len) {
        unseat_pair(pair);
        seat_pair(gang, pair);
    }
}

/* Each game is taken part of the way, so that they do not all end together. */
static void *arrive(void *data) {
    Gang *gang = data;
    for (int i = gang->index; i < gang->crowd->pair_count; i += GANGS) {
        Pair *pair = &gang->crowd->pairs[i];
        *pair = pair_new(gang->crowd, i);
        seat_pair(gang, pair);
        for (guint moves = (guint)(i / GANGS) % pair->plan->moves->len; moves > 0; moves--) {
            make_move(gang, pair);
        }
    }
    return NULL;
}

static void *play(void *data) {
    Gang *gang = data;
    const Crowd *crowd = gang->crowd;
    g_array_set_size(gang->waits_ms, 0);
    for (gint64 due_us = crowd->begin_us + gang->index * crowd->pause_us;
         MAX(due_us, g_get_monotonic_time()) < crowd->end_us; due_us += GANGS * crowd->pause_us) {
        const gint64 early_us = due_us - g_get_monotonic_time();
        g_usleep((gulong)MAX(early_us, 0));
        gang->turn = gang->turn + GANGS < crowd->pair_count ? gang->turn + GANGS : gang->index;
        make_move(gang, &crowd->pairs[gang->turn]);
    }
    return NULL;
}

static void *abandon(void *data) {
    Gang *gang = data;
    while (crowd_games_started(gang->crowd) < gang->crowd->last_game) {
        Pair pair = pair_new(gang->crowd, crowd_games_started(gang->crowd));
        start_game(gang, &pair);
        post_move(gang, &pair);
        g_free(read_answer(gang));
    }
    return NULL;
}

static void *move_once(void *data) {
    Gang *gang = data;
    for (int i = gang->index; i < gang->crowd->pair_count; i += GANGS) {
        make_move(gang, &gang->crowd->pairs[i]);
    }
    return NULL;
}

static void run_gangs(Crowd *crowd, GThreadFunc work) {
    GThread *threads[GANGS];
    for (int i = 0; i < GANGS; i++) {
        crowd->gangs[i].connection = dial(crowd->port);
        threads[i] = g_thread_new("gang", work, &crowd->gangs[i]);
    }
    for (int i = 0; i < GANGS; i++) {
        g_thread_join(threads[i]);
        (void)fclose(crowd->gangs[i].connection);
    }
}

/* Nobody can know which tokens the studio will draw, so any may be played. */
static GamePlan plan_game(GameKind kind, int seed) {
    g_autofree char *text =
        bench_output("leadlight selfplay %s --seed %d | leadlight convert - --to json",
                     game_kind_name(kind), seed);
    g_autoptr(json_t) record = json_loads(text, 0, NULL);
    const json_t *moves = json_object_get(record, "moves");
    bench_require(json_array_size(moves) > 1, "a self-played game can be drawn");
    g_autoptr(json_t) settings =
        json_pack("{ss ss sO* sO* ss*}", "game", game_kind_name(kind), "opponent", "link", "spots",
                  json_object_get(record, "spots"), "crosses", json_object_get(record, "crosses"),
                  "tokens", json_object_get(json_array_get(moves, 0), "drew") ? "any" : NULL);
    GamePlan plan = {json_take_line(json_incref(settings)), g_ptr_array_new_with_free_func(g_free)};
    for (size_t ply = 0; ply < json_array_size(moves); ply++) {
        json_t *move = json_array_get(moves, ply);
        json_object_del(move, "drew");
        g_ptr_array_add(plan.moves,
                        json_take_line(json_pack("{si sO}", "ply", (int)ply, "move", move)));
    }
    return plan;
}

Crowd *crowd_new(int port, int games) {
    Crowd *crowd = g_new(Crowd, 1);
    *crowd = (Crowd){.port = port, .pair_count = games, .pairs = g_new(Pair, (gsize)games)};
    for (int i = 0; i < (int)G_N_ELEMENTS(crowd->plans); i++) {
        crowd->plans[i] = plan_game((GameKind)(i % GAME_KIND_COUNT), i + 1);
    }
    for (int i = 0; i < GANGS; i++) {
        crowd->gangs[i] =
            (Gang){crowd, i, .turn = i, .waits_ms = g_array_new(FALSE, FALSE, sizeof(double))};
    }
    run_gangs(crowd, arrive);
    return crowd;
}

void crowd_free(Crowd *crowd) {
    for (int i = 0; i < crowd->pair_count; i++) {
        unseat_pair(&crowd->pairs[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(crowd->plans); i++) {
        g_free(crowd->plans[i].settings);
        g_ptr_array_unref(crowd->plans[i].moves);
    }
    for (int i = 0; i < GANGS; i++) {
        free(crowd->gangs[i].line);
        g_array_unref(crowd->gangs[i].waits_ms);
    }
    g_free(crowd->pairs);
    g_free(crowd);
}

GArray *crowd_play(Crowd *crowd, double moves_a_second, double seconds) {
    crowd->pause_us = moves_a_second > 0 ? (gint64)(G_USEC_PER_SEC / moves_a_second) : 0;
    crowd->begin_us = g_get_monotonic_time();
    crowd->end_us = crowd->begin_us + (gint64)(seconds * G_USEC_PER_SEC);
    run_gangs(crowd, play);
    GArray *waits_ms = g_array_new(FALSE, FALSE, sizeof(double));
    for (int i = 0; i < GANGS; i++) {
        const GArray *own = crowd->gangs[i].waits_ms;
        g_array_append_vals(waits_ms, own->data, own->len);
    }
    return waits_ms;
}

void crowd_abandon(Crowd *crowd, int games) {
    crowd->last_game = crowd->started + games;
    run_gangs(crowd, abandon);
    run_gangs(crowd, move_once);
}

int crowd_games_started(const Crowd *crowd) {
    return g_atomic_int_get(&crowd->started);
}
