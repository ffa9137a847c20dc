#include "make/game_file.h"

/* Has a reader or a scan. */
struct GameFile {
    const char *name;
    RecordReader *reader;
    Scan *scan;
    int games_given;
};

static Scan *read_photo(LineReader *lines, const Request *request, Problem *problem) {
    size_t size = 0;
    const void *start = line_reader_peek(lines, PHOTO_MAX_BYTES + 1, &size, problem);
    if (!start) {
        return NULL;
    }
    Scan *scan = NULL;
    if (size > PHOTO_MAX_BYTES) {
        problem_set(problem, PROBLEM_LIMIT, "a photo may be at most %d MiB; save a smaller copy",
                    PHOTO_MAX_BYTES >> 20);
    } else {
        g_autoptr(GBytes) bytes = g_bytes_new_static(start, size);
        const ScanOptions options = {.rules = request->rules, .swap = request->swap};
        scan = scan_new(bytes, &options, problem);
    }
    if (!scan) {
        problem_place(problem, line_reader_name(lines), 0, 0, NULL);
    }
    return scan;
}

GameFile *game_file_open(const RecordInput *input, const Request *request, Problem *problem) {
    g_autoptr(LineReader) lines =
        input->bytes ? line_reader_from_bytes(input->name, g_bytes_get_data(input->bytes, NULL),
                                              g_bytes_get_size(input->bytes))
                     : input->open(input->name, problem);
    size_t size = 0;
    const void *start =
        lines ? line_reader_peek(lines, PIXMAP_SIGNATURE_BYTES, &size, problem) : NULL;
    GameFile file = {.name = input->name};
    if (start && pixmap_can_load(start, size)) {
        file.scan = read_photo(lines, request, problem);
    } else if (start &&
               (!request->encoding || line_reader_set_charset(lines, request->encoding, problem))) {
        file.reader = record_reader_new(g_steal_pointer(&lines), &request->rules);
    }
    return file.scan || file.reader ? g_memdup2(&file, sizeof file) : NULL;
}

void game_file_free(GameFile *file) {
    g_clear_pointer(&file->reader, record_reader_free);
    g_clear_pointer(&file->scan, scan_free);
    g_free(file);
}

const Scan *game_file_scan(const GameFile *file) {
    return file->scan;
}

Transcript *game_file_next(GameFile *file, Problem *problem) {
    if (file->reader) {
        return record_reader_next(file->reader, problem);
    }
    return file->games_given < (int)file->scan->sightings->len
               ? scan_transcript(file->scan, file->games_given++, file->name)
               : NULL;
}

void game_file_take_doubt(GameFile *file, GArray *warnings) {
    if (file->reader) {
        record_reader_take_doubt(file->reader, warnings);
    }
}

double game_file_progress(const GameFile *file) {
    return file->reader ? record_reader_progress(file->reader)
                        : (double)file->games_given / file->scan->sightings->len;
}
