/* A real studio on loopback, and a plain HTTP client for it. Any trouble fails the test. */
#pragma once

#include "engine/record/json_values.h"
#include "support/scratch.h"

#include <gio/gio.h>

#define HOST_KEY "0123456789abcdef0123456789abcdef"

/* Its games are in the scratch folder's `data`. The last three members are the last answer. */
typedef struct {
    Scratch *scratch;
    GSubprocess *process;
    int pid, port;
    char *head, *body;
    json_t *json;
} Served;

typedef struct {
    char id[40], key[40], invite[40];
} Seat;

/* Not yet started. It runs the program that LEADLIGHT_STUDIO names, or else the usual one. */
Served *served_new(void);
void served_start(Served *served, const char *options);
Served *served_running(void);

/* After any signal but SIGKILL it must exit with 0, having printed no error. */
void served_stop(Served *served, int signal);
void served_free(Served *served);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Served, served_free)

/* Sends these bytes, and leaves the answer to be read. The caller unrefs the stream. */
GDataInputStream *served_send_raw(const Served *served, const char *request);

/* `line` is such as "GET api/games". `key` and `body` may be NULL. In a body, ' stands for ". */
GDataInputStream *served_send(const Served *served, const char *line, const char *key,
                              const char *body);

/* Reads a whole answer and unrefs the stream. Gives the status, or 0 when none came. */
int served_read(Served *served, GDataInputStream *answer);
int served_ask(Served *served, const char *line, const char *key, const char *body);

/* Such as ("GET", "/record"). */
int served_ask_game(Served *served, const Seat *seat, const char *method, const char *tail,
                    const char *body);

Seat served_create(Served *served, const char *settings);
Seat served_join(Served *served, const Seat *maker, const char *name);
GDataInputStream *served_send_move(const Served *served, const Seat *seat, int ply,
                                   const char *move);
int served_move(Served *served, const Seat *seat, int ply, const char *move);

GDataInputStream *served_follow(const Served *served, const Seat *seat);

/* Reads the next event into `json`, and gives its id; or -1 when the stream has ended. */
int served_event(Served *served, GDataInputStream *stream);

/* Follows a game until its ply is at least this. */
void served_await(Served *served, const Seat *seat, int ply);

/* Part of the last answer, by a path such as "verdict.moves". */
json_t *served_value(const Served *served, const char *path);

/* That part must equal this JSON, in which ' stands for ". */
#define assert_answer(served, path, expected)                                                      \
    check_answer((served), (path), (expected), __FILE__, __LINE__)
void check_answer(const Served *served, const char *path, const char *expected, const char *file,
                  int line);
