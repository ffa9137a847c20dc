#include "games/lacuna/records.h"

#include "games/lacuna/anchors.h"
#include "games/lacuna/drawn.h"

static void clear_strand(void *strand) {
    g_array_unref(((DrawnStrand *)strand)->points);
}

static void free_node(void *move) {
    DrawnNode *node = move;
    g_array_unref(node->strands);
    g_free(node);
}

static bool read_strand(const JsonStep *step, DrawnStrand *strand) {
    static const char *const KEYS[] = {"to", "via", "path", NULL};
    if (!json_check_keys(step, "a strand", KEYS)) {
        return false;
    }
    const JsonStep to = json_member(step, "to");
    const JsonStep via = json_member(step, "via");
    const JsonStep path = json_member(step, "path");
    if (!json_is_string(to.value)) {
        return json_refuse(&to, PROBLEM_SYNTAX, "a strand names its anchor, as in \"to\": \"A\"");
    }
    if (via.value && path.value) {
        return json_refuse(step, PROBLEM_SYNTAX, "a strand has \"via\" or \"path\", not both");
    }
    strand->smooth = via.value != NULL;
    if ((via.value || path.value) &&
        !json_read_points(strand->smooth ? &via : &path, MAX_LINE_POINTS, strand->points)) {
        return false;
    }
    strand->anchor = anchor_from_name(json_string_value(to.value));
    return strand->anchor != NO_VERTEX ||
           json_refuse(&to, PROBLEM_UNKNOWN_ANCHOR, "there is no anchor \"%.30s\"",
                       json_string_value(to.value));
}

static bool read_strands(const JsonStep *step, GArray *strands) {
    if (!json_is_array(step->value)) {
        return json_refuse(step, PROBLEM_SYNTAX,
                           "a move lists its strands, as in [{\"to\": \"A\"}, "
                           "{\"to\": \"D\"}]");
    }
    if (json_array_size(step->value) > MAX_ANCHORS) {
        return json_refuse(step, PROBLEM_LIMIT, "a move has at most %d strands", MAX_ANCHORS);
    }
    for (size_t i = 0; i < json_array_size(step->value); i++) {
        const JsonStep element = json_element(step, i);
        const DrawnStrand blank = {.points = g_array_new(FALSE, FALSE, sizeof(Point))};
        g_array_append_val(strands, blank);
        if (!read_strand(&element, &g_array_index(strands, DrawnStrand, i))) {
            return false;
        }
    }
    return true;
}

static bool read_draw(const JsonStep *step, int drew[2]) {
    const size_t count = json_array_size(step->value);
    if (step->value && (count < 1 || count > 2)) {
        return json_refuse(step, PROBLEM_SYNTAX, "list the two tokens drawn, as in [2, 3]");
    }
    for (size_t i = 0; i < count; i++) {
        const JsonStep token = json_element(step, i);
        if (!json_read_count(&token, 1, &drew[i])) {
            return false;
        }
    }
    return true;
}

static bool read_owner(const JsonStep *step, Entry *entry) {
    const double number = json_number_value(step->value);
    if (!step->transcript->is_sheet) {
        return !step->value ||
               json_refuse(step, PROBLEM_SYNTAX,
                           "players take turns; only a record with \"history\": false names them");
    }
    entry->player = number == 1 ? PLAYER_FIRST : PLAYER_SECOND;
    return number == 1 || number == 2 ||
           json_refuse(step, PROBLEM_SYNTAX, "with no history, each node names its player, 1 or 2");
}

static bool read_node(const JsonStep *move, Entry *entry) {
    static const char *const KEYS[] = {"node", "strands", "drew", "player", NULL};
    const JsonStep point = json_member(move, "node");
    const JsonStep strands = json_member(move, "strands");
    const JsonStep drew = json_member(move, "drew");
    const JsonStep player = json_member(move, "player");
    DrawnNode *node = g_new0(DrawnNode, 1);
    node->strands = g_array_new(FALSE, FALSE, sizeof(DrawnStrand));
    g_array_set_clear_func(node->strands, clear_strand);
    entry->move = node;
    entry->free_move = free_node;
    return json_check_keys(move, "a Lacuna move", KEYS) && json_read_point(&point, &node->node) &&
           read_draw(&drew, node->drew) && read_owner(&player, entry) &&
           read_strands(&strands, node->strands);
}

static json_t *write_node(const Record *record, const Drawing *drawing, const Move *move) {
    json_t *strands = json_array();
    for (EdgeId edge = move->first_edge; edge < move->first_edge + move->edge_count; edge++) {
        const AnchorName name = anchor_name(planar_target(record->game->map, edge_dart(edge)));
        const Polyline *line = &drawing->edges[edge];
        json_array_append_new(strands, json_pack("{ss so}", "to", name.text, "path",
                                                 json_points(line->points, 1, line->count - 1)));
    }
    json_t *player =
        record_has_history(record) ? NULL : json_integer(move->player == PLAYER_FIRST ? 1 : 2);
    json_t *drew = move->drew[0]
                       ? json_pack(move->drew[1] ? "[ii]" : "[i]", move->drew[0], move->drew[1])
                       : NULL;
    return json_pack("{so so* so* so}", "node", json_point(drawing->vertices[move->vertex]),
                     "player", player, "drew", drew, "strands", strands);
}

const JsonForm LACUNA_JSON = {read_node, write_node};
