/* GLib keeps a thread of its own, "gmain", to wait for signals and child processes. It runs none of
 * our code, and hands over under locks that ThreadSanitizer cannot see, so all that it touches
 * would be reported. It alone is left unwatched, from when it names itself. */
#include <pthread.h>
#include <string.h>

void AnnotateIgnoreReadsBegin(const char *file, int line);
void AnnotateIgnoreWritesBegin(const char *file, int line);

int pthread_setname_np(pthread_t thread, const char *name) {
    if (pthread_equal(thread, pthread_self()) && strcmp(name, "gmain") == 0) {
        AnnotateIgnoreReadsBegin(__FILE__, __LINE__);
        AnnotateIgnoreWritesBegin(__FILE__, __LINE__);
    }
    return 0;
}
