#include "engine/record/transcript.h"

const char *const ENTRY_WORDS[ENTRY_END + 1] = {
    [ENTRY_UNDO] = "undo", [ENTRY_RESIGN] = "resign", [ENTRY_END] = "end"};

void entry_clear(Entry *entry) {
    g_clear_pointer(&entry->move, entry->free_move);
}

Transcript *transcript_new(const char *file) {
    Transcript *transcript = g_new(Transcript, 1);
    *transcript = (Transcript){.file = g_strdup(file),
                               .headers = headers_new(),
                               .entries = g_array_new(FALSE, FALSE, sizeof(Entry)),
                               .note_places = g_array_new(FALSE, FALSE, sizeof(Place)),
                               .warnings = problem_list_new(),
                               .strings = g_string_chunk_new(1024)};
    return transcript;
}

void transcript_free(Transcript *transcript) {
    if (!transcript) {
        return;
    }
    for (guint i = 0; i < transcript->entries->len; i++) {
        entry_clear(&g_array_index(transcript->entries, Entry, i));
    }
    g_array_unref(transcript->entries);
    g_clear_pointer(&transcript->start_spots, g_array_unref);
    g_array_unref(transcript->note_places);
    g_clear_pointer(&transcript->start_turns, g_array_unref);
    g_array_unref(transcript->warnings);
    g_string_chunk_free(transcript->strings);
    headers_clear(&transcript->headers);
    problem_clear(&transcript->error);
    g_free(transcript->file);
    g_free(transcript);
}

const char *transcript_keep(Transcript *transcript, const char *text) {
    return g_string_chunk_insert(transcript->strings, text);
}

bool transcript_add(Transcript *transcript, Entry entry) {
    if (transcript->entries->len >= MAX_ENTRIES) {
        entry_clear(&entry);
        return transcript_refuse(transcript, entry.place, PROBLEM_LIMIT,
                                 "a game holds at most %d moves and undos", MAX_ENTRIES);
    }
    g_array_append_val(transcript->entries, entry);
    return true;
}

bool transcript_take_entry(Transcript *transcript, Entry *entry, Problem *problem) {
    if (transcript->error.code != PROBLEM_NONE) {
        problem_copy(problem, &transcript->error);
        return false;
    }
    if (transcript->entries->len != 1 || transcript->is_sheet) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "write one move, for the player whose turn it is");
    }
    *entry = g_array_index(transcript->entries, Entry, 0);
    entry->place = (Place){0};
    g_array_set_size(transcript->entries, 0);
    return true;
}

bool transcript_place(const Transcript *transcript, Place place, Problem *problem) {
    if (!problem->file) {
        problem->path = g_strdup(place.path);
    }
    return problem_place(problem, transcript->file, place.line, place.column, place.excerpt);
}

bool transcript_fail(Transcript *transcript, Place place) {
    return transcript_place(transcript, place, &transcript->error);
}

bool transcript_refuse(Transcript *transcript, Place place, ProblemCode code, const char *format,
                       ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    problem_set(&transcript->error, code, "%s", message);
    return transcript_fail(transcript, place);
}

void transcript_warn(Transcript *transcript, Place place, ProblemCode code, const char *format,
                     ...) {
    enum { MOST_WARNINGS = 100 };
    if (transcript->warnings->len >= MOST_WARNINGS) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Problem *warning = problem_list_add(transcript->warnings);
    problem_set(warning, code, "%s", message);
    transcript_place(transcript, place, warning);
}

bool transcript_has_moves(const Transcript *transcript) {
    for (guint i = 0; i < transcript->entries->len; i++) {
        if (g_array_index(transcript->entries, Entry, i).kind == ENTRY_MOVE) {
            return true;
        }
    }
    return false;
}
