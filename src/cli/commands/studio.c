#include "studio/studio.h"
#include "cli/terminal.h"
#include "studio/keys.h"

#include <glib-unix.h>
#include <malloc.h>
#include <qrencode.h>

enum { QUIET_MODULES = 2, SHORTEST_HOST_KEY = 22 };

static const char HOST_KEY_VARIABLE[] = "LEADLIGHT_HOST_KEY";

static bool is_dark(const QRcode *code, int x, int y) {
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           (code->data[y * code->width + x] & 1);
}

/* Two rows to a line; on a screen, black on white whatever its own colours. */
static void write_qr_code(Output *output, const char *address) {
    static const char *const HALVES[] = {" ", "▀", "▄", "█"};
    const bool on_screen = isatty(STDOUT_FILENO);
    QRcode *code = QRcode_encodeString8bit(address, 0, QR_ECLEVEL_M);
    for (int y = -QUIET_MODULES; code && y < code->width + QUIET_MODULES; y += 2) {
        output_text(output, on_screen ? "\033[30;107m" : "");
        for (int x = -QUIET_MODULES; x < code->width + QUIET_MODULES; x++) {
            output_text(output, HALVES[is_dark(code, x, y) + 2 * is_dark(code, x, y + 1)]);
        }
        output_text(output, on_screen ? "\033[0m\n" : "\n");
    }
    QRcode_free(code);
}

static void open_browser(const char *address) {
    g_autoptr(GSubprocess) opener =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                         NULL, "setsid", "xdg-open", address, NULL);
}

/* The host's key is shown only on a screen, so that it lands in no log. */
static bool announce(const Studio *studio, const CommandLine *line, Problem *problem) {
    g_autoptr(Output) output = output_open("-", problem);
    if (!output) {
        return false;
    }
    g_autofree char *address = g_strdup_printf("http://127.0.0.1:%d/", studio->listener->port);
    g_autofree char *hosts = g_strconcat(address, "#host=", studio->options.host_key, NULL);
    archive_sign(studio->archive, address);
    output_printf(output, "Leadlight studio at %s\n", address);
    if (!g_str_equal(studio->address, address)) {
        output_printf(output, "On other devices, open %s\n", studio->address);
        if (line->share || isatty(STDOUT_FILENO)) {
            write_qr_code(output, studio->address);
        }
    } else if (line->share) {
        output_text(output, "This computer is on no network, so no other device can join yet.\n");
    }
    if (isatty(STDOUT_FILENO)) {
        output_printf(output, "Your own link, which lists every game here: %s\n", hosts);
        output_text(output, "Keep this window open while you play. Ctrl+C stops the studio.\n");
    }
    if (!line->no_browser) {
        open_browser(hosts);
    }
    return output_commit(output, problem);
}

static bool show_running(const char *address, Problem *problem) {
    g_autoptr(Output) output = output_open("-", problem);
    if (!output) {
        return false;
    }
    open_browser(address);
    output_printf(output, "Leadlight studio at %s\nIt was already running.\n", address);
    return output_commit(output, problem);
}

static gboolean stop(void *is_running) {
    *(bool *)is_running = false;
    return G_SOURCE_CONTINUE;
}

static bool serve(const StudioOptions *options, const CommandLine *line, Problem *problem) {
    bool is_running = true;
    /* Merging a state's thousands of small blocks later costs more than doing it at once. */
    (void)mallopt(M_MXFAST, 0);
    const guint handlers[] = {g_unix_signal_add(SIGINT, stop, &is_running),
                              g_unix_signal_add(SIGTERM, stop, &is_running)};
    Studio *studio = studio_open(options, problem);
    const bool started = studio && announce(studio, line, problem);
    while (started && is_running) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_clear_pointer(&studio, studio_free);
    for (size_t i = 0; i < G_N_ELEMENTS(handlers); i++) {
        g_source_remove(handlers[i]);
    }
    return started;
}

static bool run_studio(const Run *run, Problem *problem) {
    const CommandLine *line = ((const Terminal *)run->sink->context)->line;
    const char *given_key = g_getenv(HOST_KEY_VARIABLE);
    if (given_key && (strlen(given_key) < SHORTEST_HOST_KEY ||
                      given_key[strspn(given_key, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_")])) {
        return problem_set(problem, PROBLEM_USAGE, "%s needs at least %d random letters and digits",
                           HOST_KEY_VARIABLE, SHORTEST_HOST_KEY);
    }
    const Secret key = secret_new();
    g_autofree char *usual_folder = g_build_filename(g_get_user_data_dir(), "leadlight", NULL);
    const StudioOptions options = {.port = line->port,
                                   .share = line->share,
                                   .url = line->url,
                                   .folder = line->data ? line->data : usual_folder,
                                   .program = "/proc/self/exe",
                                   .host_key = given_key ? given_key : key.text};
    /* A second click on the desktop's icon should show the studio that is already running. */
    const bool is_plain = !line->no_browser && !line->share && !line->url && line->port < 0;
    g_autofree char *holder = is_plain ? archive_holder(options.folder) : NULL;
    return holder && holder[0] ? show_running(holder, problem) : serve(&options, line, problem);
}

const Recipe COMMAND_STUDIO = {
    .name = "studio",
    .summary = "Play on a screen, and print without a terminal",
    .description = "Serves a web page, and opens it in your browser. There you can play each game, "
                   "with a friend or against the computer, and make everything that the other "
                   "commands make. Games are kept from one run to the next.\n"
                   "Only this computer can reach it, unless you share it. Ctrl+C stops it.",
    .fields = "port share url data no-browser",
    .usual_type = FILE_TEXT,
    .examples = {{"studio", "Play or print in the browser"},
                 {"studio --share", "Let phones and tablets on this network in too"}},
    .run = run_studio,
};
