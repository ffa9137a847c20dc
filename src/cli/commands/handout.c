#include "cli/deliver.h"
#include "print/lesson/lesson.h"

static bool is_wanted(const Options *options, const Lesson *lesson, HandoutPart part) {
    return options_given(options, OPTION_PART) ? options->part == part
                                               : lesson_has_part(lesson, part);
}

/* Every part is set before any is written, so that a faulty lesson leaves no odd file. */
static bool deliver_handout(const Run *run, const Lesson *lesson, const Handout *handout,
                            Problem *problem) {
    const char *name = lesson_info(lesson)->name;
    const bool is_whole_file =
        options_given(run->options, OPTION_PART) && run->destination->place != TO_FOLDER;
    Pages *parts[HANDOUT_PART_COUNT] = {0};
    bool done = true;
    for (HandoutPart part = 0; done && part < HANDOUT_PART_COUNT; part++) {
        done = !is_wanted(run->options, lesson, part) ||
               (parts[part] = handout_pages(handout, part, problem)) != NULL;
    }
    for (HandoutPart part = 0; part < HANDOUT_PART_COUNT; part++) {
        g_autoptr(Pages) pages = parts[part];
        const char *suffix = is_whole_file ? NULL : HANDOUT_PART_NAMES[part];
        done = done && (!pages || deliver_part(run, name, suffix, pages, problem));
    }
    return done;
}

static bool run_handout(const Run *run, Problem *problem) {
    const Options *options = run->options;
    if (run->destination->place == TO_STANDARD_OUTPUT && !options_given(options, OPTION_PART)) {
        return problem_set(problem, PROBLEM_USAGE,
                           "a lesson is three files; choose one for standard output with --part");
    }
    RuleSet lacuna;
    g_autoptr(Lesson) lesson = options_rules(options, GAME_LACUNA, &lacuna, problem)
                                   ? lesson_load(options_operand(options, 0), problem)
                                   : NULL;
    g_auto(GStrv) names = lesson && options->roster ? roster_read(options->roster, problem) : NULL;
    if (!lesson || (options->roster && !names)) {
        return false;
    }
    const HandoutOptions asked = {.paper = options->paper,
                                  .seed = options->seed,
                                  .variants = options->variants,
                                  .names = (const char *const *)names,
                                  .rules = &options->rules,
                                  .duplex = options->duplex,
                                  .jobs = options->jobs};
    g_autoptr(Handout) handout = handout_new(lesson, &asked, problem);
    return handout && deliver_handout(run, lesson, handout, problem);
}

const Command COMMAND_HANDOUT = {
    .name = "handout",
    .summary = "A lesson: teacher's notes, pupils' sheets and an answer key",
    .description =
        "LESSON is sprouts-first-games, sprouts-counting, euler, lacuna or sprouts-puzzles, or the "
        "path of a lesson of your own. The engine makes the exercises and works out the answers.\n"
        "Each variant has its own boards, of the same difficulty, and a code that matches its page "
        "of the key. A roster gives every pupil a named sheet: each their own variant, unless "
        "--variants asks for fewer.\n"
        "The rules choose the Lacuna board and tokens that pupils play with.",
    .operand = OPERAND_LESSON,
    .options = TAKES_PAGES | TAKES(PART) | TAKES(VARIANTS) | TAKES(ROSTER) | TAKES(DUPLEX) |
               TAKES(SEED) | TAKES(RULES) | TAKES(ANCHORS) | TAKES(TOKENS),
    .writes = WRITES_PAGES,
    .usual_type = FILE_PDF,
    .examples = {{"handout sprouts-first-games", "Notes, one worksheet and its key."},
                 {"handout lacuna --roster class.csv --duplex",
                  "A named sheet for each pupil, to print on both sides."},
                 {"handout euler --variants 2 --part answers", "Only the key to two sheets."}},
    .run = run_handout};
