#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FLUSH_BYTES = 1 << 18, NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777 };
enum { MOST_LINKS = 40, MOST_HELD_OPEN = 16 };

struct Output {
    GString *pending;
    GString *memory; /* borrowed; when there is one, it takes the place of a descriptor */
    int descriptor;
    char *name;      /* as the user gave it */
    char *target;    /* with links followed, so that they survive; NULL for a pipe or a device */
    char *temporary; /* NULL while the file has no name at all */
    char *replaced;  /* a second name for the earlier file, while its set may yet fail */
    bool is_new;     /* there was no earlier file */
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

static char *temporary_name(const Output *output) {
    g_autofree char *folder = g_path_get_dirname(output->target);
    g_autofree char *unique = g_uuid_string_random();
    return g_strdup_printf("%s/.leadlight-%s", folder, unique);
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
        output->temporary = temporary_name(output);
        output->descriptor = open(output->temporary, O_WRONLY | O_CREAT | O_EXCL, NEW_FILE_MODE);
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

Output *output_to_memory(GString *memory) {
    Output *output = output_on_descriptor(-1, "to memory");
    output->memory = memory;
    return output;
}

/* The descriptor that "-", /dev/stdout, /dev/fd/3 or a link to one stands for; or else -1. Opening
 * such a path afresh would lose the shell's place in the file, and whether it appends. */
static int descriptor_named(const char *path) {
    if (strcmp(path, "-") == 0) {
        return STDOUT_FILENO;
    }
    g_autofree char *descriptors = realpath("/dev/fd", NULL);
    g_autofree char *step = g_strdup(path);
    for (int i = 0; descriptors && step && i < MOST_LINKS; i++) {
        g_autofree char *given = g_path_get_dirname(step);
        g_autofree char *folder = realpath(given, NULL);
        g_autofree char *name = g_path_get_basename(step);
        guint64 number = 0;
        if (g_strcmp0(folder, descriptors) == 0 &&
            g_ascii_string_to_unsigned(name, 10, 0, G_MAXINT, &number, NULL)) {
            return (int)number;
        }
        g_autofree char *target = g_file_read_link(step, NULL);
        g_free(step);
        step = target && folder ? g_canonicalize_filename(target, folder) : NULL;
    }
    return -1;
}

bool output_is_stream(const char *path) {
    struct stat file;
    return descriptor_named(path) >= 0 || (stat(path, &file) == 0 && !S_ISREG(file.st_mode));
}

Output *output_open(const char *path, Problem *problem) {
    g_autoptr(Output) output =
        output_on_descriptor(-1, strcmp(path, "-") == 0 ? "to standard output" : path);
    struct stat old;
    if (output_is_stream(path)) {
        const int named = descriptor_named(path);
        output->descriptor = named >= 0 ? dup(named) : open(path, O_WRONLY | O_CLOEXEC);
        succeeded(output, output->descriptor);
    } else {
        open_file(output, stat(path, &old) == 0 ? &old : NULL);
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

bool output_has_failed(const Output *output) {
    return output->error_number != 0;
}

bool output_write(Output *output, const void *bytes, size_t size) {
    if (output->error_number != 0) {
        return false;
    }
    g_string_append_len(output->memory ? output->memory : output->pending, bytes, (gssize)size);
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
    g_autofree char *name = temporary_name(output);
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

/* Leaves only the renaming to be done. */
static bool close_output(Output *output) {
    return output->descriptor < 0
               ? output->error_number == 0
               : (!output->target || output->temporary || name_unnamed(output)) &&
                     close_descriptor(output);
}

static bool write_out(Output *output) {
    return output_flush(output) &&
           (!output->target || succeeded(output, fsync(output->descriptor)));
}

static bool publish(Output *output) {
    if (output->target && !succeeded(output, rename(output->temporary, output->target))) {
        return false;
    }
    g_clear_pointer(&output->temporary, g_free);
    return true;
}

bool output_commit(Output *output, Problem *problem) {
    return (write_out(output) && close_output(output) && publish(output)) ||
           report(output, problem);
}

OutputSet *output_set_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)output_free);
}

/* A file that is held open needs no name yet, but a process may hold only so many. */
bool output_set_add(OutputSet *set, Output *output, Problem *problem) {
    g_ptr_array_add(set, output);
    const bool is_held = output->target && set->len <= MOST_HELD_OPEN;
    const bool done = write_out(output) && (is_held || close_output(output));
    g_string_free(output->pending, TRUE);
    output->pending = g_string_new(NULL);
    return done || report(output, problem);
}

/* A disk that has no links keeps no way back, which is no reason to give up. */
static bool keep_way_back(Output *output) {
    g_autofree char *name = output->target ? temporary_name(output) : NULL;
    if (name && link(output->target, name) == 0) {
        output->replaced = g_steal_pointer(&name);
    } else {
        output->is_new = name && errno == ENOENT;
    }
    return true;
}

static void take_back(Output *output) {
    if (output->is_new && !output->temporary) {
        unlink(output->target);
    } else if (output->replaced && !output->temporary) {
        (void)rename(output->replaced, output->target);
    }
}

bool output_set_commit(OutputSet *set, Problem *problem) {
    bool (*const steps[])(Output *) = {close_output, keep_way_back, publish};
    for (size_t step = 0; step < G_N_ELEMENTS(steps); step++) {
        for (guint i = 0; i < set->len; i++) {
            if (!steps[step](set->pdata[i])) {
                for (guint earlier = 0; earlier < i; earlier++) {
                    take_back(set->pdata[earlier]);
                }
                return report(set->pdata[i], problem);
            }
        }
    }
    return true;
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
    if (output->replaced) {
        unlink(output->replaced);
    }
    g_string_free(output->pending, TRUE);
    g_free(output->replaced);
    g_free(output->name);
    g_free(output->target);
    g_free(output->temporary);
    g_free(output);
}
