#include "make/recipes/handout.h"

#include "make/class_list.h"
#include "make/recipe.h"
#include "print/lesson/task.h"

static bool lessons_take_rules(GameKind kind) {
    return game_has_cut_outs(kind) || game_look(kind)->lessons->takes_rules;
}

void handout_set_clear(HandoutSet *set) {
    for (HandoutPart part = 0; part < HANDOUT_PART_COUNT; part++) {
        g_clear_pointer(&set->parts[part], pages_free);
    }
    g_clear_pointer(&set->lesson, lesson_free);
}

bool handout_set_make(const Request *request, const Roster *roster, HandoutSet *set,
                      Problem *problem) {
    set->lesson = lesson_parse(source_copy(request->lesson), problem);
    if (!set->lesson) {
        return false;
    }
    const char *names[ROSTER_MOST_NAMES + 1] = {NULL};
    for (guint i = 0; roster && i < roster->pupils->len; i++) {
        names[i] = roster_pupil(roster, i)->name;
    }
    const HandoutOptions asked = {.paper = request->paper,
                                  .seed = request->seed,
                                  .variants = request->variants,
                                  .names = roster ? names : NULL,
                                  .rules = &request->rules,
                                  .duplex = request->duplex,
                                  .jobs = request->jobs};
    g_autoptr(Handout) handout = handout_new(set->lesson, &asked, problem);
    bool done = handout != NULL;
    for (HandoutPart part = 0; done && part < HANDOUT_PART_COUNT; part++) {
        const bool wanted = request_has(request, "part") ? request->part == part
                                                         : lesson_has_part(set->lesson, part);
        done = !wanted || (set->parts[part] = handout_pages(handout, part, problem)) != NULL;
    }
    return done;
}

static bool run_handout(const Run *run, Problem *problem) {
    const Request *request = run->request;
    const bool is_one_part = request_has(request, "part");
    if (run->sink->place == TO_STREAM && !is_one_part) {
        return problem_set(problem, PROBLEM_USAGE,
                           "a lesson is three files; choose one for %s with ⟦part⟧",
                           run->sink->stream_name);
    }
    RuleSet rules;
    g_autoptr(Roster) roster = NULL;
    g_auto(HandoutSet) set = {0};
    bool done =
        request_rules(request, request_game_among(request, lessons_take_rules), &rules, problem) &&
        run_roster(run, &roster, problem) && handout_set_make(request, roster, &set, problem);
    const bool is_named = !is_one_part || run->sink->place == TO_FOLDER;
    DocumentPart parts[HANDOUT_PART_COUNT];
    int count = 0;
    for (HandoutPart part = 0; part < HANDOUT_PART_COUNT; part++) {
        if (set.parts[part]) {
            parts[count++] =
                (DocumentPart){is_named ? HANDOUT_PART_NAMES[part] : NULL, set.parts[part]};
        }
    }
    return done && deliver_parts(run, lesson_info(set.lesson)->name, parts, count, problem);
}

const Recipe RECIPE_HANDOUT = {
    .name = "handout",
    .summary = "A lesson: teacher's notes, pupils' sheets and an answer key",
    .description =
        "LESSON is a built-in lesson, or one of your own. The engine makes the exercises and works "
        "out the answers.\n"
        "Each variant has its own boards, of the same difficulty, and a code that matches its page "
        "of the key. A roster gives every pupil a named sheet: each their own variant, unless "
        "⟦variants⟧ asks for fewer.\n"
        "The rules choose the board that pupils play on, and any tokens.",
    .operand = &LESSON_OPERAND,
    .fields = "part variants roster name-columns names duplex seed rules" PAGE_FIELDS,
    .suits = lessons_take_rules,
    .writes = WRITES_PAGES,
    .usual_type = FILE_PDF,
    .form = {.title = "Lessons",
             .lead = "Teacher's notes, a sheet for each pupil, and the answers.",
             .group = GROUP_CLASS,
             .first = "roster part paper mono",
             .sample = "part=pupil&paper=a4"},
    .run = run_handout};
