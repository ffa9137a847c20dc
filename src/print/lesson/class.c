/* Decides who gets which variant, and deals them. */
#include "print/lesson/reading.h"

enum { CLASS_STREAM, SLIDES_STREAM };

static void list_sheets(Handout *handout) {
    const HandoutOptions *options = &handout->options;
    const int count = MAX(MAX(options->variants, options->pupil_count), 1);
    for (int i = 0; i < count; i++) {
        Worksheet sheet = {.learner =
                               i < options->pupil_count ? options->pupils[i] : options->spare};
        if (!handout->lesson->info.has_levels) {
            sheet.learner.level = LESSON_CORE;
        }
        handout->level_counts[sheet.learner.level]++;
        g_array_append_val(handout->sheets, sheet);
    }
}

/* Variants are numbered in the order of the class list, so that a code says nothing of a level.
 * When a level has had all the variants that it may, they go round again. */
static bool deal_sheets(Handout *handout, DealOptions options, Problem *problem) {
    const int count = (int)handout->sheets->len;
    const int most = handout->options.variants > 0 ? handout->options.variants : count;
    g_autofree const SheetPlan **plans = g_new(const SheetPlan *, (gsize)count);
    g_autofree int *chosen = g_new(int, (gsize)count);
    g_autofree int *rounds = g_new0(int, (gsize)most *LESSON_LEVEL_COUNT);
    int seen[LESSON_LEVEL_COUNT] = {0};
    int variant_count = 0;
    for (int i = 0; i < count; i++) {
        const LessonLevel level = handout_sheet(handout, (guint)i)->learner.level;
        int *turn = &rounds[(int)level * most + seen[level] % most];
        if (seen[level]++ < most) {
            *turn = variant_count;
            plans[variant_count++] = &handout->lesson->levels[level].plan;
        }
        chosen[i] = *turn;
    }
    handout->deal = deal_new(plans, variant_count, options, problem);
    for (int i = 0; handout->deal && i < count; i++) {
        g_array_index(handout->sheets, Worksheet, i).variant = &handout->deal->variants[chosen[i]];
    }
    return handout->deal != NULL;
}

static Handout *handout_dealt(const Lesson *lesson, const HandoutOptions *options, int stream,
                              Problem *problem) {
    g_autoptr(Handout) handout = g_new(Handout, 1);
    *handout = (Handout){.lesson = lesson,
                         .options = *options,
                         .sheets = g_array_new(FALSE, FALSE, sizeof(Worksheet)),
                         .pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                           (GDestroyNotify)bitmap_unref)};
    if (options->rules) {
        handout->rules = *options->rules;
    }
    if (!handout->rules.has_rules) {
        handout->rules.has_rules = lesson->rules.has_rules;
        handout->rules.rules = lesson->rules.rules;
    }
    list_sheets(handout);
    const DealOptions dealing = {random_new(options->seed, (uint64_t)stream),
                                 stream == SLIDES_STREAM, options->jobs};
    return deal_sheets(handout, dealing, problem) ? g_steal_pointer(&handout) : NULL;
}

Handout *handout_new(const Lesson *lesson, const HandoutOptions *options, Problem *problem) {
    return handout_dealt(lesson, options, CLASS_STREAM, problem);
}

Handout *handout_for_slides(const Lesson *lesson, const HandoutOptions *options, Problem *problem) {
    HandoutOptions one = *options;
    one.variants = one.pupil_count = 0;
    one.spare = (Learner){0};
    return handout_dealt(lesson, &one, SLIDES_STREAM, problem);
}

void handout_free(Handout *handout) {
    if (handout) {
        g_array_unref(handout->sheets);
        g_hash_table_unref(handout->pictures);
        deal_free(handout->deal);
        g_free(handout);
    }
}
