/* Where a recipe's work goes. The front end supplies one. */
#pragma once

#include "base/output.h"
#include "base/source.h"
#include "make/file_type.h"
#include "press/scene/pages.h"

/* Text and PDF pages share one document, except in a folder. A stream cannot take a second. */
typedef enum { TO_STREAM, TO_FILE, TO_FOLDER } SinkPlace;

typedef struct {
    const char *name; /* safe as a file's name; the kit's start with a folder, as in "games/" */
    const char *part; /* tells apart several documents of one name; otherwise NULL */
    FileType type;
} DocumentName;

/* Only `open` and `is_stopped` are called by several threads at once. The others are called in an
 * order that does not depend on how many threads there are. */
typedef struct Sink Sink;
struct Sink {
    SinkPlace place;
    const char *stream_name; /* for messages, such as "standard output" */
    /* The recipe commits the output, and then passes any `*address` to `wrote` and frees it. */
    Output *(*open)(const Sink *sink, DocumentName name, char **address, Problem *problem);
    void (*wrote)(const Sink *sink, const char *address);
    void (*warning)(const Sink *sink, const Problem *problem);
    void (*error)(const Sink *sink, const Problem *problem); /* after which the work may go on */
    /* The rest are optional. `share` is the part that is done, or negative when unknown. */
    void (*progress)(const Sink *sink, int games_done, double share);
    void (*before_text)(const Sink *sink); /* each piece that goes to a stream */
    bool (*is_stopped)(const Sink *sink);  /* asked between games and between the kit's items */
    void *context;
    /* For a preview: is given each document's pages, which are then not written. */
    void (*take_pages)(const Sink *sink, const Pages *pages);
    /* The text that `open` would replace, or NULL. */
    Source *(*existing)(const Sink *sink, DocumentName name);
};

/* NAME-PART.EXTENSION. The caller frees it. */
char *document_file_name(DocumentName name);

/* Any text as a file's name: short, with no path and nothing that a shell or a disk would mind. The
 * caller frees it. */
char *safe_file_name(const char *text);
