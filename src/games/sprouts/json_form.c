#include "games/sprouts/records.h"

#include "engine/record/stroke_json.h"

static bool read_move(const JsonStep *move, Entry *entry) {
    return stroke_json_read(move, "a Sprouts move", "spot", entry);
}

static json_t *write_move(const Record *record G_GNUC_UNUSED, const Drawing *drawing,
                          const Move *move) {
    return stroke_json(drawing, move, "spot");
}

const JsonForm SPROUTS_JSON = {read_move, write_move};
