#include "make/game_stream.h"

#include "base/assets.h"
#include "base/words.h"
#include "make/game_file.h"

#include <string.h>

struct GameStream {
    const Request *request;
    GArray *inputs; /* of RecordInput */
    guint next_input;
    GameFile *file;
    int games_in_file; /* read so far */
    double file_bytes, bytes_before, total_bytes;
    GHashTable *names; /* folded; NULL when games need none */
    int games_given;
    /* One game is read ahead, to know whether the one before it has company. */
    BatchGame *ahead;
    int ahead_index; /* in its file */
    const char *ahead_file;
};

void batch_game_free(BatchGame *game) {
    if (game) {
        g_clear_pointer(&game->transcript, transcript_free);
        g_clear_pointer(&game->record, record_free);
        g_array_unref(game->warnings);
        problem_clear(&game->problem);
        g_free(game->name);
        g_free(game);
    }
}

static const RecordInput *current_input(const GameStream *stream) {
    return &g_array_index(stream->inputs, RecordInput, stream->next_input - 1);
}

static bool open_next_file(GameStream *stream, Problem *problem) {
    stream->next_input++;
    const RecordInput *input = current_input(stream);
    stream->bytes_before += stream->file_bytes;
    stream->file_bytes = input->size_bytes;
    stream->games_in_file = 0;
    stream->file = game_file_open(input, stream->request, problem);
    return stream->file != NULL;
}

static double share_read(const GameStream *stream) {
    const double of_file = game_file_progress(stream->file);
    return of_file < 0 || stream->total_bytes == 0
               ? -1
               : (stream->bytes_before + of_file * stream->file_bytes) / stream->total_bytes;
}

/* True when it has filled in `game`, with a transcript or a problem. */
static bool read_from_file(GameStream *stream, BatchGame *game) {
    const Ranges *wanted = &stream->request->game;
    while (stream->games_in_file < ranges_last(wanted) &&
           (game->transcript = game_file_next(stream->file, &game->problem))) {
        if (ranges_contain(wanted, ++stream->games_in_file)) {
            game->share = share_read(stream);
            return true;
        }
        g_clear_pointer(&game->transcript, transcript_free);
    }
    g_clear_pointer(&stream->file, game_file_free);
    if (game->problem.code == PROBLEM_NONE &&
        stream->games_in_file < ranges_highest_named(wanted)) {
        problem_set(&game->problem, PROBLEM_USAGE, "⟦game⟧ %d: %s has only %d %s",
                    ranges_highest_named(wanted), current_input(stream)->name,
                    stream->games_in_file, words_plural(stream->games_in_file, "game", "games"));
    }
    return game->problem.code != PROBLEM_NONE;
}

static void read_ahead(GameStream *stream) {
    BatchGame game = {.request = stream->request, .share = -1};
    stream->ahead = NULL;
    while (stream->file || stream->next_input < stream->inputs->len) {
        if ((!stream->file && !open_next_file(stream, &game.problem)) ||
            read_from_file(stream, &game)) {
            game.warnings = problem_list_new();
            if (stream->file) {
                game_file_take_doubt(stream->file, game.warnings);
            }
            stream->ahead = g_memdup2(&game, sizeof game);
            stream->ahead_index = stream->games_in_file;
            stream->ahead_file = current_input(stream)->name;
            return;
        }
    }
}

static LineReader *open_example(const char *name, Problem *problem G_GNUC_UNUSED) {
    return line_reader_from_bytes(name, asset_text(name), strlen(asset_text(name)));
}

static GArray *list_examples(void) {
    GArray *inputs = g_array_new(FALSE, FALSE, sizeof(RecordInput));
    for (const Asset *asset = ASSET_TABLE; asset->path; asset++) {
        if (g_str_has_prefix(asset->path, "examples/")) {
            g_array_append_vals(inputs, &(RecordInput){.name = asset->path, .open = open_example},
                                1);
        }
    }
    return inputs;
}

GameStream *game_stream_new(const Request *request, bool named) {
    GameStream *stream = g_new(GameStream, 1);
    *stream = (GameStream){
        .request = request,
        .inputs = request->records->len > 0 ? g_array_ref(request->records) : list_examples(),
        .names = named ? g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL) : NULL};
    for (guint i = 0; i < stream->inputs->len; i++) {
        stream->total_bytes += g_array_index(stream->inputs, RecordInput, i).size_bytes;
    }
    read_ahead(stream);
    return stream;
}

void game_stream_free(GameStream *stream) {
    batch_game_free(stream->ahead);
    g_clear_pointer(&stream->file, game_file_free);
    g_clear_pointer(&stream->names, g_hash_table_unref);
    g_array_unref(stream->inputs);
    g_free(stream);
}

/* Some disks ignore letter case and the way an accent is encoded. */
static bool claim_name(GameStream *stream, const char *name) {
    g_autofree char *folded = g_utf8_casefold(name, -1);
    return g_hash_table_add(stream->names, g_utf8_normalize(folded, -1, G_NORMALIZE_ALL));
}

/* `index` is 0 for the only game of its file. */
static char *name_game(GameStream *stream, const char *file, int index) {
    g_autofree char *base = g_path_get_basename(file);
    char *dot = strrchr(base, '.');
    if (dot && dot != base) {
        *dot = '\0';
    }
    g_autofree char *stem = safe_file_name(base);
    g_autofree char *plain = index ? g_strdup_printf("%s-%03d", stem, index) : g_strdup(stem);
    char *name = g_strdup(plain);
    for (int copy = 2; !claim_name(stream, name); copy++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", plain, copy);
    }
    return name;
}

BatchGame *game_stream_next(GameStream *stream) {
    BatchGame *game = stream->ahead;
    if (!game) {
        return NULL;
    }
    const char *file = stream->ahead_file;
    const int index = stream->ahead_index;
    read_ahead(stream);
    game->number = ++stream->games_given;
    game->alone = game->number == 1 && !stream->ahead;
    game->shares_file = index > 1 || request_has(stream->request, "game") ||
                        (stream->ahead && stream->ahead_file == file);
    if (stream->names && game->transcript) {
        game->name = name_game(stream, file, game->shares_file ? index : 0);
    }
    return game;
}
