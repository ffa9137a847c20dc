#include "make/recipes/handout.h"

#include "make/class_list.h"
#include "make/learners.h"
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

/* One sheet needs no grid. */
static bool is_wanted(const Request *request, const Lesson *lesson, const HandoutOptions *options,
                      HandoutPart part) {
    if (request_has(request, "part")) {
        return request->part == part;
    }
    return lesson_has_part(lesson, part) && part != HANDOUT_SLIDES &&
           (part != HANDOUT_MARKING || MAX(options->variants, options->pupil_count) > 1);
}

bool handout_set_make(const Request *request, const GArray *learners, bool with_slides,
                      HandoutSet *set, Problem *problem) {
    const HandoutOptions asked = {
        .paper = request->paper,
        .seed = request->seed,
        .variants = request->variants,
        .pupils = learners ? (const Learner *)(const void *)learners->data : NULL,
        .pupil_count = learners ? (int)learners->len : 0,
        .spare = {.level = request->level, .large_print = request->large_print},
        .rules = &request->rules,
        .letterhead = request->letterhead,
        .picture = request->picture,
        .duplex = request->duplex,
        .jobs = request->jobs};
    g_autoptr(Handout) handout = NULL;
    for (HandoutPart part = 0; part < HANDOUT_SLIDES; part++) {
        if (is_wanted(request, set->lesson, &asked, part)) {
            handout = handout ? handout : handout_new(set->lesson, &asked, problem);
            if (!handout || !(set->parts[part] = handout_pages(handout, part, problem))) {
                return false;
            }
        }
    }
    return !(with_slides || is_wanted(request, set->lesson, &asked, HANDOUT_SLIDES)) ||
           (set->parts[HANDOUT_SLIDES] = lesson_slides(set->lesson, &asked, problem));
}

static bool make_for_class(const Run *run, HandoutSet *set, Problem *problem) {
    const Request *request = run->request;
    RuleSet rules;
    g_autoptr(Roster) roster = NULL;
    if (!request_rules(request, request_game_among(request, lessons_take_rules), &rules, problem) ||
        !run_roster(run, &roster, problem) ||
        !(set->lesson = lesson_parse(source_copy(request->lesson), problem))) {
        return false;
    }
    g_autoptr(GArray) learners = run_learners(run, roster, lesson_info(set->lesson), problem);
    return learners && handout_set_make(request, learners, false, set, problem);
}

static bool run_handout(const Run *run, Problem *problem) {
    const bool is_one_part = request_has(run->request, "part");
    if (run->sink->place == TO_STREAM && !is_one_part) {
        return problem_set(problem, PROBLEM_USAGE,
                           "a lesson is several files; choose one for %s with ⟦part⟧",
                           run->sink->stream_name);
    }
    g_auto(HandoutSet) set = {0};
    const bool done = make_for_class(run, &set, problem);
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
    .summary = "A lesson: teacher's notes, pupils' sheets, answers and slides",
    .description =
        "LESSON is a built-in lesson, or one of your own. The engine makes the exercises and works "
        "out the answers.\n"
        "Each variant has its own boards, of the same difficulty, and a code that matches its page "
        "of the key. A roster gives every pupil a named sheet: each their own variant, unless "
        "⟦variants⟧ asks for fewer.\n"
        "A roster's Level column mixes support, core and extension sheets, and its Class column is "
        "printed. A class also gets a marking grid. Slides are made only when ⟦part⟧ asks.\n"
        "The rules choose the board that pupils play on, and any tokens.",
    .operand = &LESSON_OPERAND,
    .fields = "part level large-print variants roster name-columns names duplex school logo "
              "picture seed rules" PAGE_FIELDS,
    .suits = lessons_take_rules,
    .writes = WRITES_PAGES,
    .usual_type = FILE_PDF,
    .form = {.title = "Lessons",
             .lead = "Notes, slides, a sheet for each pupil at their level, and the answers.",
             .group = GROUP_CLASS,
             .first = "roster level part paper mono",
             .sample = "part=pupil&paper=a4"},
    .run = run_handout};
