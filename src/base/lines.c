#include "base/lines.h"

#include "base/sniff.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    READ_BYTES = 1 << 16,
    PIECE_BYTES = 1 << 20,
    SNIFF_BYTES = 16,
    REPLACEMENT_CHARACTER = 0xfffd,
    DOS_END_OF_FILE = 0x1a,
};

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct LineReader {
    char *name;
    int descriptor; /* -1 once everything has been read */
    gint64 size, bytes_read;
    bool sniffed;
    GIConv charset; /* NULL when each line is either UTF-8 or Windows-1252 */
    size_t unit_bytes;
    GString *raw;  /* read but not decoded */
    GString *text; /* decoded to single bytes; used up to `position` */
    size_t position;
    GString *line;
    int line_number;
    bool has_doubted;
    Problem doubt; /* about the encoding, until it is taken */
    bool mid_line;
    bool after_return; /* a line feed that comes next is the same line end */
};

static LineReader *reader_new(const char *name, int descriptor, gint64 size) {
    LineReader *reader = g_new(LineReader, 1);
    *reader = (LineReader){.name = g_strdup(name),
                           .descriptor = descriptor,
                           .size = size,
                           .unit_bytes = 1,
                           .raw = g_string_new(NULL),
                           .text = g_string_new(NULL),
                           .line = g_string_new(NULL)};
    return reader;
}

static bool cannot_read(const char *name, int error_number, Problem *problem) {
    return problem_set(problem, PROBLEM_IO, "cannot read %s: %s", name, g_strerror(error_number));
}

LineReader *line_reader_open(const char *path, Problem *problem) {
    const bool is_standard = strcmp(path, "-") == 0;
    const int descriptor = is_standard ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        cannot_read(path, errno, problem);
        return NULL;
    }
    struct stat status;
    const bool has_size = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    return reader_new(path, descriptor, has_size ? status.st_size : 0);
}

LineReader *line_reader_from_bytes(const char *name, const void *bytes, size_t size) {
    LineReader *reader = reader_new(name, -1, (gint64)size);
    reader->bytes_read = reader->size;
    g_string_append_len(reader->raw, bytes, (gssize)size);
    return reader;
}

void line_reader_free(LineReader *reader) {
    if (!reader) {
        return;
    }
    if (reader->descriptor >= 0) {
        close(reader->descriptor);
    }
    g_clear_pointer(&reader->charset, g_iconv_close);
    g_string_free(reader->raw, TRUE);
    g_string_free(reader->text, TRUE);
    g_string_free(reader->line, TRUE);
    problem_clear(&reader->doubt);
    g_free(reader->name);
    g_free(reader);
}

static GIConv open_charset(const char *name) {
    GIConv charset = g_iconv_open("UTF-8", name);
    return (gintptr)charset == -1 ? NULL : charset;
}

bool line_reader_set_charset(LineReader *reader, const char *name, Problem *problem) {
    g_clear_pointer(&reader->charset, g_iconv_close);
    reader->charset = *name ? open_charset(name) : NULL;
    reader->unit_bytes = g_ascii_strncasecmp(name, "UTF-32", 6) == 0   ? 4
                         : g_ascii_strncasecmp(name, "UTF-16", 6) == 0 ? 2
                                                                       : 1;
    return reader->charset ||
           problem_set(problem, PROBLEM_USAGE,
                       "there is no encoding called \"%s\"; try one such as utf-8, windows-1250, "
                       "macintosh or gb18030",
                       name);
}

const char *line_reader_name(const LineReader *reader) {
    return reader->name;
}

double line_reader_progress(const LineReader *reader) {
    const size_t unused = (reader->text->len - reader->position) * reader->unit_bytes;
    const double used = (double)reader->bytes_read - (double)unused;
    return reader->size > 0 ? CLAMP(used / (double)reader->size, 0, 1) : -1;
}

static bool read_more(LineReader *reader, Problem *problem) {
    const size_t kept = reader->raw->len;
    g_string_set_size(reader->raw, kept + READ_BYTES);
    ssize_t count = 0;
    do {
        count = read(reader->descriptor, reader->raw->str + kept, READ_BYTES);
    } while (count < 0 && errno == EINTR);
    const int error_number = errno;
    g_string_set_size(reader->raw, kept + (size_t)MAX(count, 0));
    reader->bytes_read += MAX(count, 0);
    if (count <= 0) {
        close(reader->descriptor);
        reader->descriptor = -1;
    }
    return count >= 0 || cannot_read(reader->name, error_number, problem);
}

const void *line_reader_peek(LineReader *reader, size_t wanted, size_t *size, Problem *problem) {
    while (reader->raw->len < wanted && reader->descriptor >= 0) {
        if (!read_more(reader, problem)) {
            return NULL;
        }
    }
    *size = reader->raw->len;
    return reader->raw->str;
}

/* Moves `raw` to the end of `text`, but for a character cut by its end. A unit that means nothing
 * becomes a replacement character, where GIO's converter would fail or fall out of step. */
static void convert(GIConv charset, size_t unit_bytes, GString *raw, GString *text) {
    char *in = raw->str;
    gsize left = raw->len;
    for (int error = 0; left >= unit_bytes && error != EINVAL;) {
        char buffer[BUFSIZ];
        char *out = buffer;
        gsize room = sizeof buffer;
        error = g_iconv(charset, &in, &left, &out, &room) == (gsize)-1 ? errno : 0;
        g_string_append_len(text, buffer, out - buffer);
        if (error == EILSEQ) {
            g_string_append_unichar(text, REPLACEMENT_CHARACTER);
            in += MIN(unit_bytes, left);
            left -= MIN(unit_bytes, left);
        }
    }
    g_string_erase(raw, 0, in - raw->str);
}

/* Some charsets hold a letter back, in case an accent follows. */
static void release_last_letter(GIConv charset, GString *text) {
    char buffer[SNIFF_BYTES];
    char *out = buffer;
    g_iconv(charset, NULL, NULL, &out, &(gsize){sizeof buffer});
    g_string_append_len(text, buffer, out - buffer);
}

static void decode(LineReader *reader) {
    g_string_truncate(reader->text, 0);
    reader->position = 0;
    if (reader->charset) {
        convert(reader->charset, reader->unit_bytes, reader->raw, reader->text);
        if (reader->descriptor < 0) {
            release_last_letter(reader->charset, reader->text);
        }
    } else {
        g_string_append_len(reader->text, reader->raw->str, (gssize)reader->raw->len);
        g_string_truncate(reader->raw, 0);
    }
}

static bool refuse(LineReader *reader, const char *advice, int line, Problem *problem) {
    problem_set(problem, PROBLEM_SYNTAX, "%s", advice);
    return problem_place(problem, reader->name, line, 0, NULL);
}

static bool sniff(LineReader *reader, Problem *problem) {
    while (reader->descriptor >= 0 && reader->raw->len < SNIFF_BYTES) {
        if (!read_more(reader, problem)) {
            return false;
        }
    }
    reader->sniffed = true;
    g_autoptr(GString) start =
        g_string_new_len(reader->raw->str, (gssize)MIN(reader->raw->len, READ_BYTES));
    const char *charset = reader->charset ? NULL : sniff_charset(start->str, start->len);
    if (charset && !line_reader_set_charset(reader, charset, problem)) {
        return false;
    }
    decode(reader);
    const char *advice = sniff_markup(start->str);
    if (!advice && strlen(reader->text->str) < reader->text->len) {
        advice = sniff_binary(reader->name, start->str, start->len);
    }
    return !advice || refuse(reader, advice, 0, problem);
}

/* Makes sure that some text is waiting, unless the file has ended. */
static bool refill(LineReader *reader, Problem *problem) {
    while (reader->position == reader->text->len && reader->descriptor >= 0) {
        if (!read_more(reader, problem)) {
            return false;
        }
        decode(reader);
    }
    return true;
}

typedef enum { STOP_NOT_YET, STOP_LINE_END, STOP_PIECE_FULL, STOP_BINARY } LineStop;

static bool ends_with_unicode_break(GString *line) {
    const char *tail = line->str + (line->len >= 3 ? line->len - 3 : 0);
    if (strcmp(tail, "\xe2\x80\xa8") != 0 && strcmp(tail, "\xe2\x80\xa9") != 0) {
        return false;
    }
    g_string_truncate(line, line->len - 3);
    return true;
}

static LineStop take_byte(LineReader *reader) {
    const unsigned char byte = (unsigned char)reader->text->str[reader->position];
    const bool is_second_half = byte == '\n' && reader->after_return;
    const bool inside_character = (byte & 0xc0) == 0x80 && reader->line->len < PIECE_BYTES + 4;
    if (reader->line->len >= PIECE_BYTES && !inside_character) {
        return STOP_PIECE_FULL;
    }
    reader->position++;
    reader->after_return = byte == '\r';
    if (byte == '\0') {
        return STOP_BINARY;
    }
    if (is_second_half || byte == DOS_END_OF_FILE) {
        return STOP_NOT_YET;
    }
    /* Word writes its manual line and page breaks as \v and \f. */
    if (byte == '\n' || byte == '\r' || byte == '\v' || byte == '\f') {
        return STOP_LINE_END;
    }
    g_string_append_c(reader->line, (char)byte);
    return byte >= 0xa8 && ends_with_unicode_break(reader->line) ? STOP_LINE_END : STOP_NOT_YET;
}

static void doubt(LineReader *reader, ProblemCode code, const char *message) {
    if (!reader->has_doubted) {
        reader->has_doubted = true;
        problem_set(&reader->doubt, code, "%s", message);
        problem_place(&reader->doubt, reader->name, reader->line_number, 0, NULL);
    }
}

void line_reader_take_doubt(LineReader *reader, GArray *warnings) {
    if (reader->doubt.code != PROBLEM_NONE) {
        problem_copy(problem_list_add(warnings), &reader->doubt);
        problem_clear(&reader->doubt);
    }
}

/* Decided line by line, because files of both kinds get pasted together. */
static void make_utf8(LineReader *reader) {
    GString *line = reader->line;
    if (reader->charset && strstr(line->str, "\ufffd")) {
        doubt(reader, PROBLEM_IGNORED_TEXT,
              "some bytes here are no letter in this encoding; is another ⟦encoding⟧ meant?");
    }
    if (g_str_has_prefix(line->str, BYTE_ORDER_MARK)) {
        g_string_erase(line, 0, (gssize)strlen(BYTE_ORDER_MARK));
    }
    if (g_utf8_validate(line->str, (gssize)line->len, NULL)) {
        return;
    }
    doubt(reader, PROBLEM_NOTICE,
          "read as Windows-1252; if letters look wrong, name the file's own with ⟦encoding⟧, such "
          "as windows-1250");
    g_autoptr(GString) raw = g_string_new(line->str);
    g_string_truncate(line, 0);
    GIConv windows = open_charset("CP1252");
    g_return_if_fail(windows);
    convert(windows, 1, raw, line);
    g_iconv_close(windows);
}

bool line_reader_next(LineReader *reader, Line *line, Problem *problem) {
    if (!reader->sniffed && !sniff(reader, problem)) {
        return false;
    }
    g_string_truncate(reader->line, 0);
    LineStop stop = STOP_NOT_YET;
    while (stop == STOP_NOT_YET) {
        if (!refill(reader, problem)) {
            return false;
        }
        if (reader->position == reader->text->len) {
            break;
        }
        stop = take_byte(reader);
    }
    if (stop == STOP_NOT_YET && reader->line->len == 0 && !reader->mid_line) {
        return false;
    }
    reader->line_number += !reader->mid_line && reader->line_number < G_MAXINT;
    reader->mid_line = stop == STOP_PIECE_FULL;
    if (stop == STOP_BINARY) {
        return refuse(reader, "this is not a text file; save it as Plain Text (.txt) or CSV (.csv)",
                      reader->line_number, problem);
    }
    make_utf8(reader);
    *line = (Line){reader->line->str, reader->line_number, reader->mid_line};
    return true;
}
