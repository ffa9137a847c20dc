/* Gathers what recipes make in a worker, and reports their progress. The files are held in memory,
 * so a job that is killed leaves nothing behind. */
#pragma once

#include "studio/print/docket.h"

typedef struct Tray Tray;

/* One recipe's place in the whole job. */
typedef struct {
    const char *folder; /* "" or ending in a slash; NULL to make one file where the recipe can */
    double share_before, share; /* of the job's time; no `share` when that is not known */
} TrayStep;

Tray *tray_new(void);
void tray_free(Tray *tray);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tray, tray_free)

void tray_run(Tray *tray, Docket *docket, const Recipe *recipe, const Request *request,
              TrayStep step, Problem *problem);
void tray_add(Tray *tray, const char *name, FileType type, const GString *bytes);

/* The one file, or a zip of several, and its `name`. The parts of one document are zipped under
 * its name, such as round-2, and anything else under `zip_name`. */
void tray_send(const Tray *tray, Docket *docket, const char *zip_name, Problem *problem);
