/* What a print worker sends back: any progress, perhaps a file, and last a JSON docket with
 * `errors`, `warnings` and whatever else the job has to say. */
#pragma once

#include "studio/print/order.h"
#include "studio/worker.h"

enum { TAG_PROGRESS = 'p', TAG_FILE = 'f', TAG_DOCKET = 'd' };

typedef struct {
    JobLine *line;
    json_t *json;
    void *job; /* the job's own, for the sink's other functions */
} Docket;

/* Does the work on the order that `input` holds, and sends its docket, with any problem among the
 * errors. */
void docket_run(GBytes *input, JobLine *line,
                void (*work)(const Order *order, Docket *docket, Problem *problem));

/* `list` is "errors" or "warnings". Repeats, and all past the first hundred, are left out. */
void docket_add(Docket *docket, const char *list, const Problem *problem);
void docket_add_all(Docket *docket, const char *list, const GArray *problems);

/* Takes ownership of the value. */
void docket_set(Docket *docket, const char *key, json_t *value);

/* Its context is the docket, which hears of warnings and errors. The caller adds `open`. */
Sink docket_sink(Docket *docket, SinkPlace place);

void docket_send_file(Docket *docket, const char *media_type, const void *bytes, size_t size);
void docket_send_scene(Docket *docket, Scene *scene, const RenderOptions *render, Problem *problem);

const char *media_type_of(FileType type);
