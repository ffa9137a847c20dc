#include "studio/routes.h"

#include "studio/catalogue.h"
#include "studio/class/news.h"
#include "studio/class/room_routes.h"
#include "studio/errand.h"
#include "studio/game_routes.h"
#include "studio/photo/photo_routes.h"
#include "studio/photo/tracing_job.h"
#include "studio/print/forms.h"
#include "studio/print/jobs.h"
#include "studio/print/pictures.h"
#include "studio/print/shop.h"
#include "studio/qr.h"
#include "studio/reviews.h"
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
    {"GET", "api/games/*/seat", games_show_seat, 0, false},
    {"POST", "api/games/*/seat", games_move_seat, SETTINGS_BYTES, false},
    {"POST", "api/games/*/offers", games_offer, SETTINGS_BYTES, false},
    {"POST", "api/games/*/moves", games_move, MOVE_BYTES, false},
    {"POST", "api/games/*/try", games_try, MOVE_BYTES, false},
    {"POST", "api/games/*/ways", games_ways, SETTINGS_BYTES, false},
    {"GET", "api/games/*/hint", games_hint, 0, false},
    {"GET", "api/games/*/analysis", reviews_get, 0, false},
    {"GET", "api/games/*/events", games_follow, 0, false},
    {"GET", "api/games/*/record", games_download, 0, false},
    {"POST", "api/qr", qr_post, SETTINGS_BYTES, false},

    /* A class. */
    {"POST", "api/rooms", rooms_create, SETTINGS_BYTES, false},
    {"GET", "api/rooms", rooms_list, 0, false},
    {"POST", "api/rooms/find", rooms_look_up, SETTINGS_BYTES, false},
    {"GET", "api/rooms/*", rooms_show, 0, false},
    {"DELETE", "api/rooms/*", rooms_delete, SETTINGS_BYTES, false},
    {"GET", "api/rooms/*/events", rooms_follow, 0, false},
    {"POST", "api/rooms/*/join", rooms_join, SETTINGS_BYTES, false},
    {"POST", "api/rooms/*/key", rooms_recover, SETTINGS_BYTES, false},
    {"POST", "api/rooms/*/leave", rooms_leave, SETTINGS_BYTES, false},
    {"POST", "api/rooms/*/orders", rooms_order, SETTINGS_BYTES, false},
    {"POST", "api/rooms/*/download", rooms_download, SETTINGS_BYTES, false},

    /* Printing. */
    {"POST", "api/make/*", shop_post_make, MOST_FORM_BYTES, true},
    {"POST", "api/print/*", shop_post_print, MOST_FORM_BYTES, true},
    {"POST", "api/preview/*", shop_post_preview, MOST_FORM_BYTES, true},
    {"POST", "api/read/*", shop_post_read, MOST_FORM_BYTES, true},
    {"GET", "api/progress/*", shop_get_progress, 0, false},
    {"GET", "api/forms", forms_get_all, 0, false},
    {"GET", "api/forms/*", forms_get_one, 0, false},
    {"GET", "api/pictures/*", pictures_get, 0, false},

    /* A photo. */
    {"POST", "api/photos", photos_add, MOST_FORM_BYTES, true},
    {"POST", "api/photos/*/read", photos_read, PHOTO_READING_BYTES, true},
    {"DELETE", "api/photos/*", photos_delete, SETTINGS_BYTES, false},

    /* The pages. */
    {"GET", NULL, site_serve, 0, false},
};

const JobKind *const JOB_KINDS[] = {
    &DRAWING_JOB, &TURN_JOB,   &HINT_JOB,     &ANALYSIS_JOB, &DOCUMENT_JOB, &PREVIEW_JOB,
    &TEXT_JOB,    &ROSTER_JOB, &POSITION_JOB, &CLASS_JOB,    &TRACING_JOB,  NULL,
};
