#include "make/attendance.h"

#include "base/random.h"
#include "base/words.h"
#include "make/class_list.h"

bool attendance_enrol(const Run *run, Club *club, Problem *problem) {
    const Request *request = run->request;
    g_autoptr(Roster) roster = NULL;
    if (!run_roster(run, &roster, problem)) {
        return false;
    }
    if (!roster) {
        return problem_set(problem, PROBLEM_USAGE,
                           "pairings needs the players' names, as a ⟦roster⟧");
    }
    int order[ROSTER_MOST_NAMES];
    const int count = (int)roster->pupils->len;
    for (int i = 0; i < count; i++) {
        order[i] = i;
    }
    if (request_has(request, "seed")) {
        Random random = random_new(request->seed, 0);
        random_shuffle(&random, order, count);
    }
    for (int i = 0; i < count; i++) {
        const Pupil *pupil = roster_pupil(roster, (guint)order[i]);
        const int number = club_enrol(club, pupil->name);
        if (number < i || g_str_equal(club_member(club, number)->key, "bye")) {
            problem_set(problem, PROBLEM_SYNTAX,
                        number < i ? "“%s” is listed twice, so results could not tell the two "
                                     "apart; add a surname or an initial"
                                   : "“%s” would be read as no opponent; take it off, since byes "
                                     "are given when needed",
                        pupil->name);
            return problem_place(problem, request->roster ? request->roster->name : "names",
                                 pupil->line, 0, NULL);
        }
    }
    return true;
}

/* The members with this whole name, or else all who have it as a part: "Ada", "Okafor". */
static GArray *members_called(const Club *club, int enrolled, const char *name) {
    g_autofree char *wanted = words_name(name);
    g_autofree char *key = words_key(name);
    g_autofree char *part = g_strconcat(" ", wanted, " ", NULL);
    GArray *found = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < enrolled; i++) {
        g_autofree char *own = words_name(club_member(club, i)->name);
        g_autofree char *spaced = g_strconcat(" ", g_strdelimit(own, ",", ' '), " ", NULL);
        if (g_str_equal(key, club_member(club, i)->key)) {
            return g_array_append_val(g_array_set_size(found, 0), i);
        }
        if (strstr(spaced, part)) {
            g_array_append_val(found, i);
        }
    }
    return found;
}

static GStrv roster_names(const Club *club, int enrolled) {
    GStrv names = g_new0(char *, enrolled + 1);
    for (int i = 0; i < enrolled; i++) {
        names[i] = g_strdup(club_member(club, i)->name);
    }
    return names;
}

static void suggest_member(Problem *problem, const Club *club, int enrolled, const char *name) {
    g_auto(GStrv) names = roster_names(club, enrolled);
    g_autoptr(GArray) found = members_called(club, enrolled, name);
    const char *likely = found->len == 1 ? names[g_array_index(found, int, 0)]
                                         : words_nearest(name, (const char *const *)names);
    if (likely) {
        problem_append(problem, "; did you mean “%s”?", likely);
    }
}

static bool mark_absent(const Club *club, int enrolled, const char *name, bool *is_absent,
                        Problem *problem) {
    g_autoptr(GArray) found = members_called(club, enrolled, name);
    if (found->len == 1) {
        is_absent[g_array_index(found, int, 0)] = true;
    } else if (found->len > 1) {
        problem_set(problem, PROBLEM_USAGE, "⟦absent⟧: “%s” could be %s or %s; give the whole name",
                    name, club_member(club, g_array_index(found, int, 0))->name,
                    club_member(club, g_array_index(found, int, 1))->name);
    } else {
        problem_set(problem, PROBLEM_USAGE, "⟦absent⟧: “%s” is not on the roster", name);
        suggest_member(problem, club, enrolled, name);
    }
    return found->len == 1;
}

/* A comma parts two names, unless the roster has one name with that comma in it. */
static bool mark_absentees(const Club *club, int enrolled, const char *list, bool *is_absent,
                           Problem *problem) {
    g_autofree char *plain = words_plain(list);
    g_auto(GStrv) names = g_strsplit_set(plain, ",;\n", -1);
    for (int i = 0; names[i]; i++) {
        g_autofree char *both = g_strjoin(",", names[i], names[i + 1], NULL);
        const bool joins =
            names[i + 1] && mark_absent(club, enrolled, g_strstrip(both), is_absent, NULL);
        i += joins;
        if (!joins && *g_strstrip(names[i]) &&
            !mark_absent(club, enrolled, names[i], is_absent, problem)) {
            return false;
        }
    }
    return true;
}

bool *attendance_absences(const Run *run, const Club *club, int enrolled, Problem *problem) {
    g_autofree bool *is_absent = g_new0(bool, club->members->len);
    for (int i = enrolled; i < (int)club->members->len; i++) {
        const Member *stranger = club_member(club, i);
        g_auto(Problem) warning = {0};
        problem_set(&warning, PROBLEM_NOT_ON_ROSTER,
                    "“%s” is in the results but not on the roster, so is not paired",
                    stranger->name);
        suggest_member(&warning, club, enrolled, stranger->name);
        run->sink->warning(run->sink, &warning);
        is_absent[i] = true;
    }
    const char *list = run->request->absent;
    return !list || mark_absentees(club, enrolled, list, is_absent, problem)
               ? g_steal_pointer(&is_absent)
               : NULL;
}
