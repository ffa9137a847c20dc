/* Requests to a studio in this process, over a socket pair. The first byte chooses a new game. Each
 * line after it is "METHOD PATH BODY"; or, after a "!", the rest is sent as it is.
 *
 * @ stands for that game's id, and $NAME$ for the last text or number that an answer gave under
 * that name. A line that starts with a digit sends that one of the keys given out so far, and
 * others the host's.
 *
 * One studio serves every input, from memory, and is emptied after each. It takes no jobs, since
 * the workers' parsers have targets of their own. */
#include "fuzz/exercise.h"

#include "studio/studio.h"

#include <glib/gstdio.h>
#include <netinet/in.h>
#include <signal.h>
#include <sys/socket.h>

#define KEY "key"

enum { MOST_LINES = 24 };

static const char *const GAMES[] = {
    "{\"game\": \"sprouts\", \"spots\": [[30, 50], [70, 50]]}",
    "{\"game\": \"lacuna\", \"tokens\": \"2x6\"}",
    "{\"game\": \"lacuna\", \"tokens\": \"2x6\", \"opponent\": \"link\"}",
    "{\"game\": \"sprouts\", \"opponent\": \"computer\"}",
    "{\"game\": \"sprouts\", \"spots\": [[30, 50], [70, 50]], \"opponent\": \"link\"}",
    "{\"game\": \"brussels\"}"};

typedef struct {
    Studio *studio;
    json_t *told; /* texts, by "$NAME$" */
    json_t *keys;
} Visitor;

/* Closing our half ends even a stream, or a request that is not whole. */
static GString *converse(Studio *studio, const GString *request) {
    int ends[2];
    g_assert_true(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0);
    g_assert_true(write(ends[0], request->str, request->len) >= 0);
    shutdown(ends[0], SHUT_WR);
    const struct sockaddr_in address = {AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    MHD_add_connection(studio->listener->daemon, ends[1], (const void *)&address, sizeof address);
    GString *answer = g_string_new(NULL);
    char piece[4096];
    for (ssize_t size; (size = recv(ends[0], piece, sizeof piece, 0)) != 0;) {
        if (size > 0) {
            g_string_append_len(answer, piece, size);
        } else if (errno == EAGAIN) {
            /* libmicrohttpd would sleep until its timeout, not having seen that we have finished.
             */
            g_source_set_ready_time(studio->listener->board.source, 0);
            g_main_context_iteration(NULL, FALSE);
            doorway_turn_out(&studio->listener->doorway,
                             recv(ends[1], piece, 1, MSG_PEEK) == 0 ? G_MAXINT64 : 0);
        } else {
            break;
        }
    }
    close(ends[0]);
    return answer;
}

static void remember(Visitor *visitor, json_t *value) {
    for (void *each = json_object_iter(value); each; each = json_object_iter_next(value, each)) {
        const char *name = json_object_iter_key(each);
        json_t *member = json_object_iter_value(each);
        g_autofree char *mark = g_strconcat("$", name, "$", NULL);
        if (json_is_string(member)) {
            json_object_set(visitor->told, mark, member);
        } else if (json_is_integer(member)) {
            json_object_set_new(visitor->told, mark,
                                json_sprintf("%" JSON_INTEGER_FORMAT, json_integer_value(member)));
        }
        if (g_str_equal(name, "key")) {
            json_array_append(visitor->keys, member);
        }
    }
}

static void ask(Visitor *visitor, const char *text) {
    const bool has_digit = g_ascii_isdigit(text[0]);
    const char *key =
        has_digit ? json_string_value(json_array_get(visitor->keys, (size_t)(text[0] - '0'))) : KEY;
    g_autoptr(GString) line = g_string_new(text + has_digit);
    json_t *told = visitor->told;
    for (void *each = json_object_iter(told); each; each = json_object_iter_next(told, each)) {
        g_string_replace(line, json_object_iter_key(each),
                         json_string_value(json_object_iter_value(each)), 4);
    }
    g_auto(GStrv) words = g_strsplit(line->str, " ", 3);
    const char *path = words[0] && words[1] ? words[1] : NULL;
    const char *body = path && words[2] ? words[2] : "";
    g_autoptr(GString) request = g_string_new(NULL);
    g_string_printf(request,
                    "%s /%s HTTP/1.0\r\nHost: localhost\r\nAuthorization: Bearer %s"
                    "\r\nContent-Length: %zu\r\n\r\n%s",
                    path ? words[0] : "GET", path ? path : "", key ? key : "", strlen(body), body);
    g_autoptr(GString) answer = converse(visitor->studio, request);
    const char *content = strstr(answer->str, "\r\n\r\n{");
    g_autoptr(json_t) json = content ? json_loads(content, JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    g_assert_true(json || !content);
    remember(visitor, json);
}

static GStrv ids_from(Studio *studio, const char *sql) {
    sqlite3_stmt *row = database_statement(archive_reader(studio->archive), sql);
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    while (sqlite3_step(row) == SQLITE_ROW) {
        g_strv_builder_add(ids, (const char *)sqlite3_column_text(row, 0));
    }
    sqlite3_reset(row);
    return g_strv_builder_end(ids);
}

/* Whatever was accepted must open again from the disk. */
static void check_kept(Studio *studio, const char *id) {
    g_auto(KeptGame) kept = {0};
    g_auto(Problem) problem = {0};
    g_autofree char *text =
        archive_read(studio->archive, id, &kept, &problem) ? script_text(&kept.script) : NULL;
    live_free(text ? script_replay(text, &problem) : NULL);
    g_assert_null(problem.message);
}

static void on_emptied(void *is_done, const char *failure) {
    g_assert_null(failure);
    *(bool *)is_done = true;
}

static void check_and_empty(Visitor *visitor) {
    Studio *studio = visitor->studio;
    g_auto(GStrv) games = ids_from(studio, "SELECT id FROM games");
    g_auto(GStrv) rooms = ids_from(studio, "SELECT id FROM rooms");
    for (char **id = games; *id; id++) {
        check_kept(studio, *id);
        shelf_forget(studio, *id);
    }
    g_hash_table_remove_all(studio->rates);
    for (char **id = rooms; *id; id++) {
        g_autofree char *line = g_strconcat("DELETE api/rooms/", *id, NULL);
        ask(visitor, line);
    }
    bool is_done = false;
    scribe_write(archive_scribe(studio->archive), "DELETE FROM games", g_variant_new("()"),
                 on_emptied, &is_done);
    while (!is_done) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_hash_table_remove_all(studio->turns);
}

/* The open files outlast their names, so nothing is left behind however the run ends. */
static Studio *open_in_memory(void) {
    char folder[] = "/dev/shm/leadlight-fuzz-XXXXXX";
    Studio *studio =
        studio_open(&(StudioOptions){.folder = g_mkdtemp(folder), .host_key = KEY}, NULL);
    workers_stop(studio->workers);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
    (void)signal(SIGPIPE, SIG_IGN);
    return studio;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    /* libFuzzer passes nothing from one input to the next. */
    static Studio *the_studio; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */
    if (size == 0) {
        return 0;
    }
    the_studio = the_studio ? the_studio : open_in_memory();
    Visitor visitor = {the_studio, json_object(), json_array()};
    g_autofree char *create =
        g_strconcat("POST api/games ", GAMES[bytes[0] % G_N_ELEMENTS(GAMES)], NULL);
    ask(&visitor, create);
    g_autoptr(GString) script = g_string_new_len((const char *)bytes + 1, (gssize)size - 1);
    g_string_replace(script, "@", json_string_value(json_object_get(visitor.told, "$id$")), 0);
    if (script->str[0] == '!') {
        g_string_free(converse(the_studio, g_string_erase(script, 0, 1)), TRUE);
    } else {
        g_auto(GStrv) lines = g_strsplit(script->str, "\n", MOST_LINES);
        for (char **line = lines; *line; line++) {
            ask(&visitor, *line);
        }
    }
    check_and_empty(&visitor);
    json_decref(visitor.told);
    json_decref(visitor.keys);
    return 0;
}
