/* Rule sets and themes, which share one INI reader. */
#include "fuzz/exercise.h"

#include "engine/layout/layout.h"
#include "engine/play/play.h"
#include "engine/record/writer.h"
#include "print/glass/glass.h"

#include <string.h>

enum { MOST_PLAYED = 30, PAINT_ONE_IN = 16 };

static void play_by(const RuleSet *rules) {
    g_free(rules_describe(rules));
    if (rules->spots + token_bag_total(&rules->tokens) > MOST_PLAYED) {
        return;
    }
    Random random = random_new(1, 0);
    g_autoptr(Record) record =
        record_of_game(play_game(rules, SKILL_RANDOM, SKILL_RANDOM, &random), NULL, NULL);
    g_autofree char *text = record_to_notation(record);
    exercise_records(text, strlen(text), NULL);
}

static void paint_in(const Theme *theme, guint chance) {
    g_autoptr(Record) record = record_from_text(
        "fuzz", chance / PAINT_ONE_IN % 2 ? "1+ 1(2)1" : "Game: Lacuna\nAnchors: 5\nA C\nC D",
        NULL);
    g_autoptr(Drawing) drawing = layout_game(record->game, NULL);
    const GlassOptions options = glass_options(theme);
    g_autoptr(Scene) art = glass_picture(record, drawing, &options);
    exercise_scene(art);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_auto(Problem) problem = {0};
    g_autoptr(Source) source = source_from_bytes("fuzz.ini", bytes, size, &problem);
    RuleSet rules;
    Theme theme;
    if (source && rules_parse(source, &rules, &problem)) {
        play_by(&rules);
    } else {
        exercise_problem(&problem);
    }
    if (!source || !theme_parse(source, &theme, &problem)) {
        exercise_problem(&problem);
    } else if (g_str_hash(source->text) % PAINT_ONE_IN == 0) {
        paint_in(&theme, g_str_hash(source->text));
    }
    return 0;
}
