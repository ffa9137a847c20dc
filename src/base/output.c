#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FLUSH_BYTES = 1 << 18, NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777 };

struct Output {
    GString *pending;
    int descriptor;
    char *name;      /* as the user gave it */
    char *target;    /* with links followed, so that they survive; NULL for a pipe or a device */
    char *temporary; /* NULL while the file has no name at all */
    int error_number;
};

static bool report(const Output *output, Problem *problem) {
    return problem_set(problem, PROBLEM_IO, "cannot write %s: %s", output->name,
                       g_strerror(output->error_number));
}

/* Keeps the first failure of a system call. */
static bool succeeded(Output *output, long result) {
    if (result < 0 && output->error_number == 0) {
        output->error_number = errno;
    }
    return output->error_number == 0;
}

static char *temporary_name(const Output *output, const char *ending) {
    g_autofree char *folder = g_path_get_dirname(output->target);
    return g_strdup_printf("%s/.leadlight-%s", folder, ending);
}

/* A file with no name vanishes with the process, even after a kill. Not every disk allows one. */
static int open_unnamed(const char *folder) {
#ifdef O_TMPFILE
    if (access("/proc/self/fd", F_OK) == 0) {
        return open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
    }
#endif
    (void)folder;
    return -1;
}

static void open_file(Output *output, const struct stat *old) {
    g_autofree char *resolved = realpath(output->name, NULL);
    output->target = g_strdup(resolved ? resolved : output->name);
    g_autofree char *folder = g_path_get_dirname(output->target);
    if (!succeeded(output, g_mkdir_with_parents(folder, NEW_FOLDER_MODE)) ||
        (old && !succeeded(output, access(output->target, W_OK)))) {
        return;
    }
    output->descriptor = open_unnamed(folder);
    if (output->descriptor < 0) {
        output->temporary = temporary_name(output, "XXXXXX");
        output->descriptor = g_mkstemp_full(output->temporary, O_WRONLY, NEW_FILE_MODE);
    }
    if (!succeeded(output, output->descriptor)) {
        g_clear_pointer(&output->temporary, g_free);
    } else if (old) {
        /* Some disks keep no permissions, which is no reason to give up. */
        (void)fchmod(output->descriptor, old->st_mode & NEW_FOLDER_MODE);
    }
}

Output *output_on_descriptor(int descriptor, const char *name) {
    Output *output = g_new(Output, 1);
    *output =
        (Output){.pending = g_string_new(NULL), .descriptor = descriptor, .name = g_strdup(name)};
    return output;
}

Output *output_open(const char *path, Problem *problem) {
    const bool is_standard = strcmp(path, "-") == 0;
    g_autoptr(Output) output = output_on_descriptor(-1, is_standard ? "to standard output" : path);
    struct stat old;
    const bool exists = !is_standard && stat(path, &old) == 0;
    if (is_standard || (exists && !S_ISREG(old.st_mode))) {
        output->descriptor = is_standard ? dup(STDOUT_FILENO) : open(path, O_WRONLY | O_CLOEXEC);
        succeeded(output, output->descriptor);
    } else {
        open_file(output, exists ? &old : NULL);
    }
    return output->error_number == 0 || report(output, problem) ? g_steal_pointer(&output) : NULL;
}

bool output_flush(Output *output) {
    for (size_t done = 0; done < output->pending->len && output->error_number == 0;) {
        const ssize_t written =
            write(output->descriptor, output->pending->str + done, output->pending->len - done);
        if ((written >= 0 || errno != EINTR) && succeeded(output, written)) {
            done += (size_t)written;
        }
    }
    g_string_truncate(output->pending, 0);
    return output->error_number == 0;
}

bool output_write(Output *output, const void *bytes, size_t size) {
    if (output->error_number != 0) {
        return false;
    }
    g_string_append_len(output->pending, bytes, (gssize)size);
    return output->pending->len < FLUSH_BYTES || output_flush(output);
}

bool output_text(Output *output, const char *text) {
    return output_write(output, text, strlen(text));
}

bool output_printf(Output *output, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return output_text(output, text);
}

/* A link cannot replace a file, so an unnamed one is given a passing name and then renamed. */
static bool name_unnamed(Output *output) {
    g_autofree char *link = g_strdup_printf("/proc/self/fd/%d", output->descriptor);
    g_autofree char *unique = g_uuid_string_random();
    g_autofree char *name = temporary_name(output, unique);
    if (!succeeded(output, linkat(AT_FDCWD, link, AT_FDCWD, name, AT_SYMLINK_FOLLOW))) {
        return false;
    }
    output->temporary = g_steal_pointer(&name);
    return true;
}

static bool close_descriptor(Output *output) {
    const int result = close(output->descriptor);
    output->descriptor = -1;
    return succeeded(output, result);
}

static bool publish_file(Output *output) {
    const bool published = succeeded(output, fsync(output->descriptor)) &&
                           (output->temporary || name_unnamed(output)) &&
                           close_descriptor(output) &&
                           succeeded(output, rename(output->temporary, output->target));
    if (published) {
        g_clear_pointer(&output->temporary, g_free);
    }
    return published;
}

bool output_commit(Output *output, Problem *problem) {
    const bool done =
        output_flush(output) && (output->target ? publish_file(output) : close_descriptor(output));
    return done || report(output, problem);
}

void output_free(Output *output) {
    if (!output) {
        return;
    }
    if (output->descriptor >= 0) {
        close(output->descriptor);
    }
    if (output->temporary) {
        unlink(output->temporary);
    }
    g_string_free(output->pending, TRUE);
    g_free(output->name);
    g_free(output->target);
    g_free(output->temporary);
    g_free(output);
}
