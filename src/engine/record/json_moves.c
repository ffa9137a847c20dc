#include "engine/record/json_moves.h"

#include "games/lacuna/anchors.h"
#include "games/lacuna/drawn.h"
#include "games/sprouts/drawn.h"

static void free_stroke(void *move) {
    DrawnStroke *stroke = move;
    g_array_unref(stroke->points);
    g_free(stroke);
}

static bool read_stroke(const JsonStep *move, Entry *entry) {
    static const char *const KEYS[] = {"stroke", "spot", NULL};
    const JsonStep points = json_member(move, "stroke");
    const JsonStep spot = json_member(move, "spot");
    DrawnStroke *stroke = g_new(DrawnStroke, 1);
    *stroke = (DrawnStroke){.points = g_array_new(FALSE, FALSE, sizeof(Point)),
                            .has_spot = spot.value != NULL};
    entry->move = stroke;
    if (!json_check_keys(move, "a Sprouts move", KEYS) ||
        !json_read_points(&points, MAX_LINE_POINTS, stroke->points)) {
        return false;
    }
    if (stroke->points->len < 2) {
        return json_refuse(&points, PROBLEM_SYNTAX, "a stroke has at least two points");
    }
    return !stroke->has_spot || json_read_point(&spot, &stroke->spot);
}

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
    return json_check_keys(move, "a Lacuna move", KEYS) && json_read_point(&point, &node->node) &&
           read_draw(&drew, node->drew) && read_owner(&player, entry) &&
           read_strands(&strands, node->strands);
}

static const struct {
    bool (*read)(const JsonStep *move, Entry *entry);
    GDestroyNotify free;
} GAMES[GAME_KIND_COUNT] = {
    [GAME_LACUNA] = {read_node, free_node}, [GAME_SPROUTS] = {read_stroke, free_stroke}};

static bool read_word(const JsonStep *word, Entry *entry) {
    const char *const keys[] = {word->key, NULL};
    if (!json_check_keys(word->parent, "an undo or an ending", keys)) {
        return false;
    }
    entry->undo_count = 1;
    if (json_is_true(word->value)) {
        return true;
    }
    return entry->kind == ENTRY_UNDO
               ? json_read_count(word, 1, &entry->undo_count)
               : json_refuse(word, PROBLEM_SYNTAX, "write {\"%s\": true}", word->key);
}

static bool read_entry(const JsonStep *step, Entry *entry) {
    for (int kind = ENTRY_UNDO; kind <= ENTRY_END; kind++) {
        const JsonStep word = json_member(step, ENTRY_WORDS[kind]);
        if (word.value) {
            entry->kind = (EntryKind)kind;
            return read_word(&word, entry);
        }
    }
    return GAMES[step->transcript->rules.kind].read(step, entry);
}

void json_moves_read(const JsonStep *moves) {
    Transcript *transcript = moves->transcript;
    transcript->free_move = GAMES[transcript->rules.kind].free;
    if (moves->value && !json_is_array(moves->value)) {
        json_refuse(moves, PROBLEM_SYNTAX, "the moves are a list, between [ and ]");
    }
    for (size_t i = 0; i < json_array_size(moves->value); i++) {
        const JsonStep step = json_element(moves, i);
        Entry entry = {.kind = ENTRY_MOVE, .place = json_place(&step)};
        if (!read_entry(&step, &entry)) {
            g_clear_pointer(&entry.move, transcript->free_move);
            return;
        }
        if (!transcript_add(transcript, entry)) {
            return;
        }
    }
}

bool json_is_ending(const JsonStep *member) {
    return json_is_true(member->value) &&
           (g_ascii_strcasecmp(member->key, ENTRY_WORDS[ENTRY_RESIGN]) == 0 ||
            g_ascii_strcasecmp(member->key, ENTRY_WORDS[ENTRY_END]) == 0);
}

void json_ending_read(const JsonStep *game) {
    for (EntryKind kind = ENTRY_RESIGN; kind <= ENTRY_END; kind++) {
        const JsonStep word = json_member(game, ENTRY_WORDS[kind]);
        if (json_is_ending(&word) && game->transcript->error.code == PROBLEM_NONE) {
            transcript_add(game->transcript, (Entry){.kind = kind, .place = json_place(&word)});
        }
    }
}
