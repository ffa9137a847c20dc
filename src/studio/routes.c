#include "studio/routes.h"

#include "studio/catalogue.h"
#include "studio/site.h"

const Route ROUTES[] = {
    /* Playing. */
    {"GET", "api/play", catalogue_get, 0, false},
    {"GET", "api/play/*", catalogue_get_sample, 0, false},

    /* Printing. */

    /* The pages. */
    {"GET", NULL, site_serve, 0, false},
};

const JobKind *const JOB_KINDS[] = {
    NULL,
};
