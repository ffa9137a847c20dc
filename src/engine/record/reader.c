#include "engine/record/reader.h"

#include "engine/record/reading.h"

#include <string.h>

enum { MOST_LINES_ABOVE_JSON = 100 };

struct RecordReader {
    LineReader *lines;
    RuleChoice defaults;
    bool form_known;
    int titles; /* lines read while it was not */
    const Splitter *splitter;
    void *state;
    GQueue ready;         /* of Transcript */
    size_t bytes_in_game; /* read since the last one ended */
    int games_read;
    bool ended;
};

static void use_splitter(RecordReader *reader, const Splitter *splitter) {
    if (reader->splitter) {
        reader->splitter->free(reader->state);
    }
    reader->splitter = splitter;
    reader->state = splitter->start(line_reader_name(reader->lines), &reader->defaults);
}

RecordReader *record_reader_new(LineReader *lines, const RuleChoice *defaults) {
    RecordReader *reader = g_new(RecordReader, 1);
    *reader = (RecordReader){
        .lines = lines, .defaults = defaults ? *defaults : (RuleChoice){0}, .ready = G_QUEUE_INIT};
    use_splitter(reader, &NOTATION_SPLITTER);
    return reader;
}

static void free_listed_transcript(void *transcript) {
    transcript_free(transcript);
}

void record_reader_free(RecordReader *reader) {
    if (!reader) {
        return;
    }
    reader->splitter->free(reader->state);
    g_queue_clear_full(&reader->ready, free_listed_transcript);
    line_reader_free(reader->lines);
    g_free(reader);
}

void record_reader_take_doubt(RecordReader *reader, GArray *warnings) {
    line_reader_take_doubt(reader->lines, warnings);
}

double record_reader_progress(const RecordReader *reader) {
    return line_reader_progress(reader->lines);
}

/* A title or a draw of tokens may start with a square bracket too, but goes on otherwise. */
static bool starts_json(const char *text) {
    const char *inside = text + strspn(text, "[ \t");
    return *inside == '{' || (*text == '[' && (!*inside || *inside == ']'));
}

/* A file is notation unless JSON comes before anything but titles and comments. */
static void find_form(RecordReader *reader, const Line *line) {
    if (starts_json(line->text + strspn(line->text, " \t"))) {
        use_splitter(reader, &JSON_SPLITTER);
        reader->form_known = true;
        return;
    }
    g_autoptr(RecordLine) read = record_line_new(line->text, line->number, (LineContext){0});
    reader->titles += read->kind != LINE_BLANK;
    reader->form_known = reader->titles > MOST_LINES_ABOVE_JSON || read->kind == LINE_HEADER ||
                         read->kind == LINE_CLUB || read->kind == LINE_MOVES;
}

static void feed(RecordReader *reader, const Line *line) {
    /* Records copied from a chat or a web page bring Markdown's fences with them. */
    if (line && !line->continues && g_str_has_prefix(line->text, "```")) {
        return;
    }
    if (line && *line->text && !reader->form_known) {
        find_form(reader, line);
    }
    reader->splitter->feed(reader->state, line, &reader->ready);
}

/* A game past its limit is hurried over to spare the next, but the input may have no end. */
static void stop_if_endless(RecordReader *reader, const Line *line) {
    enum { LEAST_LINE_BYTES = 8 };
    const size_t bytes = MAX(strlen(line->text), LEAST_LINE_BYTES);
    reader->bytes_in_game = g_queue_is_empty(&reader->ready) ? reader->bytes_in_game + bytes : 0;
    if (reader->bytes_in_game > 2 * (size_t)MAX_GAME_BYTES) {
        Transcript *transcript = transcript_new(line_reader_name(reader->lines));
        transcript_refuse(transcript, (Place){.line = line->number, .column = 1}, PROBLEM_LIMIT,
                          "a game may be at most %d MiB and %d lines long, and this one shows no "
                          "end; the rest was not read",
                          MAX_GAME_BYTES >> 20, MAX_ENTRIES);
        g_queue_push_tail(&reader->ready, transcript);
        reader->ended = true;
    }
}

/* Content that is not text is the record's fault, not the disk's. */
static bool read_line(RecordReader *reader, Problem *problem) {
    g_auto(Problem) failure = {0};
    Line line;
    reader->ended = !line_reader_next(reader->lines, &line, &failure);
    if (failure.code == PROBLEM_IO) {
        problem_copy(problem, &failure);
        return false;
    }
    if (failure.code == PROBLEM_NONE) {
        feed(reader, reader->ended ? NULL : &line);
        if (!reader->ended) {
            stop_if_endless(reader, &line);
        }
    } else {
        Transcript *transcript = transcript_new(line_reader_name(reader->lines));
        problem_copy(&transcript->error, &failure);
        g_queue_push_tail(&reader->ready, transcript);
    }
    return true;
}

Transcript *record_reader_next(RecordReader *reader, Problem *problem) {
    while (g_queue_is_empty(&reader->ready) && !reader->ended) {
        if (!read_line(reader, problem)) {
            return NULL;
        }
    }
    Transcript *transcript = g_queue_pop_head(&reader->ready);
    if (transcript) {
        transcript->index = ++reader->games_read;
    }
    return transcript;
}

Transcript *transcript_from_text(const char *name, const char *text, const RuleChoice *defaults) {
    g_autoptr(RecordReader) reader =
        record_reader_new(line_reader_from_bytes(name, text, strlen(text)), defaults);
    return record_reader_next(reader, NULL);
}

Record *record_from_text(const char *name, const char *text, const RuleChoice *defaults) {
    g_autoptr(Transcript) transcript = transcript_from_text(name, text, defaults);
    return record_replay(transcript);
}
