/* Renders what a recipe has made, as the request asks, and hands it to the sink. */
#pragma once

#include "make/request.h"
#include "make/sink.h"
#include "press/render/render.h"

/* What a recipe works with. The request has been settled. */
typedef struct {
    const Request *request;
    const Sink *sink;
} Run;

static inline bool run_is_stopped(const Run *run) {
    return run->sink->is_stopped && run->sink->is_stopped(run->sink);
}

void run_progress(const Run *run, int games_done, double share);

/* `warnings` is a problem list. */
void run_warn(const Run *run, const GArray *warnings);

/* Passes on any doubt about the encoding of the request's sources. */
void run_tell_of_sources(const Run *run);

/* `part` may be NULL. A format that holds one picture takes a file for each page. */
bool deliver_pages(const Run *run, const char *name, const char *part, const Pages *pages,
                   Problem *problem);
bool deliver_text(const Run *run, const char *name, const char *text, Problem *problem);

typedef struct {
    const char *name; /* may be NULL */
    const Pages *pages;
} DocumentPart;

/* Like a document's pages, all the parts' files change or none does. */
bool deliver_parts(const Run *run, const char *name, const DocumentPart *parts, int count,
                   Problem *problem);

/* A CSV file for the user to fill in. */
typedef struct {
    const char *part, *text;
    bool (*is_filled_in)(const Source *file); /* and so must not be replaced */
} BlankTable;

/* Both files change, or neither. `pages` may be NULL; a stream that takes them gets no table. */
bool deliver_with_table(const Run *run, const char *name, const Pages *pages,
                        const BlankTable *table, Problem *problem);

/* What became of a write that was made on another thread, kept until its turn to be told. */
typedef struct {
    GPtrArray *addresses;
    GArray *warnings;
    Problem failure;
} Receipt;

Receipt receipt_new(void);
void receipt_clear(Receipt *receipt);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Receipt, receipt_clear)

/* False, with the problem, when the write failed. */
bool receipt_show(const Receipt *receipt, const Run *run, Problem *problem);

/* As deliver_pages, but says nothing. */
bool deliver_quietly(const Run *run, DocumentName name, const Pages *pages, int jobs,
                     Receipt *receipt);

/* One PDF or text that is written a piece at a time, from one thread at a time. Start one as
 * `g_auto(Volume) volume = {.run = run};`. Unless it is added to and finished, nothing is made. */
typedef struct {
    const Run *run;
    const char *separator; /* goes between pieces of text; may be NULL */
    char *address;
    Output *output;
    PdfWriter *writer;
} Volume;

/* The first piece gives the name and the title. In a folder each text is a file of its own. */
bool volume_add_text(Volume *volume, const char *name, const char *text, Problem *problem);
bool volume_add_pages(Volume *volume, const char *name, const char *title, const Pages *pages,
                      Problem *problem);
bool volume_finish(Volume *volume, Problem *problem);
void volume_clear(Volume *volume);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Volume, volume_clear)
