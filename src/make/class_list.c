#include "make/class_list.h"

static void notice(const Run *run, Problem remark) {
    remark.code = PROBLEM_NOTICE;
    run->sink->warning(run->sink, &remark);
}

static bool is_doubted(const Roster *roster, const Problem *row) {
    for (guint i = 0; i < roster->doubts->len; i++) {
        const Problem *doubt = &g_array_index(roster->doubts, Problem, i);
        if (doubt->line == row->line && doubt->code == row->code) {
            return true;
        }
    }
    return false;
}

static void tell(const Run *run, const Roster *roster) {
    g_autofree char *summary = roster_summary(roster);
    notice(run, (Problem){.message = summary, .file = run->request->roster->name});
    for (guint i = 0; i < roster->passed_over->len; i++) {
        const Problem *row = &g_array_index(roster->passed_over, Problem, i);
        if (!is_doubted(roster, row)) {
            notice(run, *row);
        }
    }
    run_warn(run, roster->doubts);
}

bool run_roster(const Run *run, Roster **roster, Problem *problem) {
    const Request *request = run->request;
    if (request->roster && request->names) {
        return problem_set(problem, PROBLEM_USAGE, "give ⟦roster⟧ or ⟦names⟧, not both");
    }
    if (request->name_columns && !request->roster) {
        return problem_set(problem, PROBLEM_USAGE, "⟦name-columns⟧ needs a ⟦roster⟧");
    }
    if (request->names) {
        *roster = roster_of_lines(request->names, problem);
    } else if (request->roster) {
        *roster = roster_read(request->roster, request->name_columns, problem);
        if (*roster) {
            tell(run, *roster);
        }
    }
    return *roster || !(request->names || request->roster);
}
