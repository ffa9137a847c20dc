#include "studio/routes.h"

#include "studio/site.h"

const Route ROUTES[] = {
    /* Playing. */

    /* Printing. */

    /* The pages. */
    {"GET", NULL, site_serve, 0, false},
};

const JobKind *const JOB_KINDS[] = {
    NULL,
};
