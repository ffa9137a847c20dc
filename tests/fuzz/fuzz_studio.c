/* Requests to a studio in this process, over a socket pair. The first byte chooses a new game. Each
 * line after it is "METHOD PATH BODY"; or, after a "!", the rest is sent as it is. @ stands for
 * the game's id. Workers cannot start, since their parsers have targets of their own. */
#include "fuzz/exercise.h"

#include "studio/studio.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/socket.h>

#define KEY "key"

static const char *const GAMES[] = {"{\"game\": \"sprouts\", \"spots\": [[30, 50], [70, 50]]}",
                                    "{\"game\": \"lacuna\", \"tokens\": \"2x6\"}",
                                    "{\"game\": \"lacuna\", \"opponent\": \"link\"}",
                                    "{\"game\": \"sprouts\", \"opponent\": \"computer\"}"};

/* Closing our half ends even a stream, or a request that is not whole. */
static GString *converse(Studio *studio, const GString *request) {
    int ends[2];
    g_assert_true(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    g_assert_true(write(ends[0], request->str, request->len) >= 0);
    shutdown(ends[0], SHUT_WR);
    const struct sockaddr address = {AF_UNIX};
    MHD_add_connection(studio->listener->daemon, ends[1], &address, sizeof address);
    g_source_set_ready_time(studio->listener->board.source, 0);
    GString *answer = g_string_new(NULL);
    char piece[4096];
    for (ssize_t size; (size = recv(ends[0], piece, sizeof piece, MSG_DONTWAIT)) != 0;) {
        if (size > 0) {
            g_string_append_len(answer, piece, size);
        } else if (errno == EAGAIN) {
            g_main_context_iteration(NULL, TRUE);
        } else {
            break;
        }
    }
    close(ends[0]);
    return answer;
}

static GString *ask(Studio *studio, const char *line) {
    g_auto(GStrv) words = g_strsplit(line, " ", 3);
    const char *path = words[0] && words[1] ? words[1] : NULL;
    const char *body = path && words[2] ? words[2] : "";
    g_autoptr(GString) request = g_string_new(NULL);
    g_string_printf(request,
                    "%s /%s HTTP/1.0\r\nHost: localhost\r\nAuthorization: Bearer " KEY
                    "\r\nContent-Length: %zu\r\n\r\n%s",
                    path ? words[0] : "GET", path ? path : "", strlen(body), body);
    return converse(studio, request);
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

static void run_script(Studio *studio, int game, GString *script) {
    g_autofree char *create =
        g_strconcat("POST api/games ", GAMES[game % G_N_ELEMENTS(GAMES)], NULL);
    g_autoptr(GString) created = ask(studio, create);
    g_autoptr(json_t) state = json_loads(strchr(created->str, '{'), 0, NULL);
    const char *id = json_string_value(json_object_get(state, "id"));
    g_string_replace(script, "@", id, 0);
    if (script->str[0] == '!') {
        g_string_free(converse(studio, g_string_erase(script, 0, 1)), TRUE);
    } else {
        g_auto(GStrv) lines = g_strsplit(script->str, "\n", 16);
        for (char **line = lines; *line; line++) {
            g_string_free(ask(studio, *line), TRUE);
        }
    }
    check_kept(studio, id);
}

static void remove_folder(char *folder) {
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
    g_free(folder);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size == 0) {
        return 0;
    }
    (void)signal(SIGPIPE, SIG_IGN);
    char *folder = g_dir_make_tmp("leadlight-fuzz-XXXXXX", NULL);
    Studio *studio = studio_open(
        &(StudioOptions){.folder = folder, .program = "/nonexistent", .host_key = KEY}, NULL);
    g_autoptr(GString) script = g_string_new_len((const char *)bytes + 1, (gssize)size - 1);
    run_script(studio, bytes[0], script);
    studio_free(studio);
    remove_folder(folder);
    return 0;
}
