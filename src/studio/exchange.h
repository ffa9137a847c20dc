/* One request and its answer.
 *
 * A route's handler runs on the event loop once the whole request has come. It answers exactly
 * once, at once or from a later callback, and the exchange lasts until it does. */
#pragma once

#include "engine/record/json_values.h"

#include <microhttpd.h>

typedef struct Studio Studio; /* studio/studio.h */
typedef struct Exchange Exchange;
typedef struct Attendance Attendance; /* studio/presence.c */

typedef struct {
    const char *method; /* a GET route takes HEAD too */
    const char *path;   /* with no first slash; one step may be a star, which matches any */
    void (*handle)(Exchange *exchange);
    size_t most_bytes; /* of its body */
    bool takes_form;   /* the body is read into `form` */
} Route;

/* One field of a form. */
typedef struct {
    char *name;
    char *file_name; /* as the browser gave it; NULL unless the field is a file */
    GString *value;
} FormPart;

/* What exchanges share with the listener that made them. */
typedef struct {
    GSource *source;     /* made ready when a connection has been resumed */
    int hangups;         /* an epoll set, as libmicrohttpd does not watch suspended connections */
    GHashTable *waiting; /* the suspended exchanges */
} Switchboard;

typedef void (*HangupHandler)(Exchange *exchange, void *context);

struct Exchange {
    Studio *studio;
    char *step;      /* what the route's star stood for, or the whole path when no route matched */
    GString *body;   /* empty for a form */
    GPtrArray *form; /* of FormPart, in order; NULL unless the route takes one */

    /* The rest is the listener's. */
    Switchboard *board;
    struct MHD_Connection *connection;
    const Route *route;
    struct MHD_PostProcessor *form_reader;
    size_t received_bytes;
    unsigned fault; /* the status that a bad body has earned, or 0 */
    bool is_head, takes_chunks, is_handled;
    GPtrArray *headers; /* of the answer: names and values in turn */
    struct MHD_Response *response;
    unsigned status;
    HangupHandler on_hangup;
    void *hangup_context;
    Attendance *attendance; /* of its key, if that has been noted */
    char *client;           /* see exchange_client */
};

/* Each is NULL when the request has none. */
const char *exchange_header(const Exchange *exchange, const char *name);
const char *exchange_query(const Exchange *exchange, const char *name);
const char *exchange_key(const Exchange *exchange); /* from "Authorization: Bearer KEY" */

/* The body as a JSON object, which the caller frees. Otherwise it answers, and gives NULL. */
json_t *exchange_read_json(Exchange *exchange);

/* Before answering. Unless Cache-Control is added, the answer is not to be stored. */
void exchange_add_header(Exchange *exchange, const char *name, const char *value);

/* Makes the answer a download. The name may be any text. */
void exchange_name_download(Exchange *exchange, const char *file_name);

/* Calls back, once, if the client leaves before the answer is whole. An unanswered exchange must
 * still be answered. */
void exchange_on_hangup(Exchange *exchange, HangupHandler handler, void *context);

/* The ways to answer. Each takes ownership of the content. */
void exchange_answer(Exchange *exchange, unsigned status, const char *type, GBytes *content);
void exchange_answer_json(Exchange *exchange, unsigned status, json_t *content);
void exchange_answer_json_text(Exchange *exchange, unsigned status, char *text);
void exchange_refuse(Exchange *exchange, unsigned status, const char *code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void exchange_refuse_problem(Exchange *exchange, unsigned status, const Problem *problem);
void exchange_refuse_as_busy(Exchange *exchange);
void exchange_respond(Exchange *exchange, unsigned status, const char *type,
                      struct MHD_Response *response);

/* For the listener. */
void exchange_suspend(Exchange *exchange);
void exchange_hang_up(Exchange *exchange);

/* Whether the client takes gzip. If so the answer is marked, and must then be zipped. */
bool exchange_agree_gzip(Exchange *exchange);
