#include "studio/routes.h"

#include "studio/catalogue.h"
#include "studio/errand.h"
#include "studio/game_routes.h"
#include "studio/site.h"

enum { SETTINGS_BYTES = 16 << 10, MOVE_BYTES = 256 << 10 };

const Route ROUTES[] = {
    /* Playing. */
    {"GET", "api/play", catalogue_get, 0, false},
    {"GET", "api/play/*", catalogue_get_sample, 0, false},
    {"POST", "api/games", games_create, SETTINGS_BYTES, false},
    {"GET", "api/games", games_list, 0, false},
    {"POST", "api/games/summaries", games_summarise, MOVE_BYTES, false},
    {"GET", "api/games/*", games_show, 0, false},
    {"DELETE", "api/games/*", games_delete, SETTINGS_BYTES, false},
    {"POST", "api/games/*/join", games_join, SETTINGS_BYTES, false},
    {"POST", "api/games/*/moves", games_move, MOVE_BYTES, false},
    {"POST", "api/games/*/try", games_try, MOVE_BYTES, false},
    {"POST", "api/games/*/ways", games_ways, SETTINGS_BYTES, false},
    {"GET", "api/games/*/hint", games_hint, 0, false},
    {"GET", "api/games/*/events", games_follow, 0, false},
    {"GET", "api/games/*/record", games_download, 0, false},

    /* Printing. */

    /* The pages. */
    {"GET", NULL, site_serve, 0, false},
};

const JobKind *const JOB_KINDS[] = {
    &DRAWING_JOB,
    &TURN_JOB,
    &HINT_JOB,
    NULL,
};
