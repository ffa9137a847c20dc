#include "base/once.h"

static void forget(void *list) {
    g_datalist_clear(list);
    g_free(list);
}

const void *once_for(const char *key, void *(*make)(const char *key), GDestroyNotify free_made) {
    static GPrivate slot = G_PRIVATE_INIT(forget);
    if (!g_private_get(&slot)) {
        g_private_set(&slot, (void *)g_new0(GData *, 1));
    }
    GData **list = (GData **)g_private_get(&slot);
    const GQuark name = g_quark_from_string(key);
    void *made = g_datalist_id_get_data(list, name);
    if (!made) {
        made = make(key);
        g_datalist_id_set_data_full(list, name, made, free_made);
    }
    return made;
}
