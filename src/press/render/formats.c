#include "press/render/formats.h"

GDateTime *render_date(void) {
    const gint64 start_of_2000 = 946684800;
    const gint64 end_of_9999 = 253402300799;
    const char *epoch = g_getenv("SOURCE_DATE_EPOCH");
    gint64 seconds = 0;
    bool given = epoch && g_ascii_string_to_signed(epoch, 10, 0, end_of_9999, &seconds, NULL);
    return g_date_time_new_from_unix_utc(given ? seconds : start_of_2000);
}

bool render_is_web_address(const char *link) {
    return g_str_has_prefix(link, "https://") || g_str_has_prefix(link, "http://");
}
