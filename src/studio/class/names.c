#include "studio/class/names.h"

#include "base/pattern.h"
#include "base/words.h"

char *name_read(const json_t *body, Problem *problem) {
    const char *typed = json_string_value(json_object_get(body, "name"));
    g_autofree char *spaced = pattern_replace("[\\s\\p{Z}]+", typed ? typed : "", " ");
    g_autofree char *name = g_strstrip(words_printable(spaced));
    if (!pattern_matches("[\\p{L}\\p{N}]", name)) {
        problem_set(problem, PROBLEM_SYNTAX, "a name needs at least one letter");
    } else if (g_utf8_strlen(name, -1) > LONGEST_NAME) {
        problem_set(problem, PROBLEM_LIMIT, "a name can have %d letters at most", LONGEST_NAME);
    } else {
        return g_steal_pointer(&name);
    }
    return NULL;
}

const RoomPupil *name_holder(const Classroom *room, const char *name) {
    g_autofree char *wanted = words_key(name);
    for (guint i = 0; i < room->pupils->len; i++) {
        g_autofree char *held = words_key(classroom_pupil_at(room, i)->name);
        if (g_str_equal(held, wanted)) {
            return classroom_pupil_at(room, i);
        }
    }
    return NULL;
}

/* In a record, "bye" means that nobody played. */
static bool is_free(const Classroom *room, const char *name) {
    return !name_holder(room, name) &&
           !pattern_matches("(?i)^\\W*(bye|" COMPUTER_NAME ")\\W*$", name);
}

void name_give(Classroom *room, RoomPupil *pupil, const char *name) {
    char chosen[ROOM_NAME_BYTES];
    g_strlcpy(chosen, name, sizeof chosen);
    pupil->name[0] = '\0';
    for (int number = 2; !is_free(room, chosen); number++) {
        g_snprintf(chosen, sizeof chosen, "%s %d", name, number);
    }
    g_strlcpy(pupil->name, chosen, sizeof pupil->name);
}
