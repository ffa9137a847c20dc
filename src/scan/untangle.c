/* Where two lines meet they exchange the rest of their ways, and cut the corner. That shortens
 * them, so it comes to an end; and a second meeting gives each its own end back. */
#include "scan/untangle.h"

#include "engine/geometry/line_index.h"

/* Up to the start of one's segment, and on from the end of the other's. */
static Polyline spliced(const Polyline *head, int last, const Polyline *tail, int skipped) {
    g_assert(last >= 0 && skipped >= 0);
    Polyline line = {0};
    for (int i = 0; i <= last; i++) {
        polyline_add(&line, head->points[i]);
    }
    for (int i = skipped + 1; i < tail->count; i++) {
        polyline_add(&line, tail->points[i]);
    }
    return line;
}

static void replace(Polyline *line, LineIndex **index, Polyline with) {
    polyline_clear(line);
    *line = with;
    g_free(*index);
    *index = line_index_new(line);
}

static bool part_once(Polyline *lines, LineIndex **indexes, int one, int other) {
    Contact met;
    if (!line_index_find_contact(indexes[one], indexes[other],
                                 one == other ? NULL : contact_is_shared_end, NULL, &met)) {
        return false;
    }
    const Polyline second = spliced(&lines[other], met.other_index, &lines[one], met.own_index);
    if (one != other) {
        replace(&lines[one], &indexes[one],
                spliced(&lines[one], met.own_index, &lines[other], met.other_index));
    }
    replace(&lines[other], &indexes[other], second);
    return true;
}

void untangle_lines(GArray *lines) {
    enum { MOST_CHANGES = 5000 }; /* lines that lie along each other get no shorter */
    const int count = (int)lines->len;
    Polyline *all = (Polyline *)(void *)lines->data;
    g_autoptr(GPtrArray) indexes = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < count; i++) {
        g_ptr_array_add(indexes, line_index_new(&all[i]));
    }
    for (int changes = 0, before = -1; changes > before;) {
        before = changes;
        for (int one = 0; one < count; one++) {
            for (int other = 0; other <= one; other++) {
                while (changes < MOST_CHANGES &&
                       part_once(all, (LineIndex **)indexes->pdata, one, other)) {
                    changes++;
                }
            }
        }
    }
}
