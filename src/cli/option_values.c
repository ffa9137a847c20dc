/* Readers for the options' values. The parser puts the option and its value before each message. */
#include "base/words.h"
#include "cli/option_table.h"
#include "engine/game/house_rules.h"
#include "engine/record/transcript.h"

#include <string.h>

bool option_read_text(const OptionSpec *spec, const char *text, void *field, Problem *problem) {
    *(const char **)field = text;
    return text[0] || !spec->takes_path || problem_set(problem, PROBLEM_USAGE, "give a name");
}

/* It stands where a record's own words would, so it has their limit. */
bool option_read_title(const OptionSpec *spec, const char *text, void *field, Problem *problem) {
    return g_utf8_strlen(text, -1) <= MAX_HEADER_CHARACTERS
               ? option_read_text(spec, text, field, problem)
               : problem_set(problem, PROBLEM_USAGE, "a title may have at most %d characters",
                             MAX_HEADER_CHARACTERS);
}

static bool read_within(const OptionSpec *spec, const char *text, int *count) {
    return words_read_count(&text, count) && *text == '\0' && *count >= spec->least &&
           *count <= spec->most;
}

bool option_read_count(const OptionSpec *spec, const char *text, void *field, Problem *problem) {
    return read_within(spec, text, field) ||
           problem_set(problem, PROBLEM_USAGE, "give a whole number from %.0f to %.0f", spec->least,
                       spec->most);
}

bool option_read_number(const OptionSpec *spec, const char *text, void *field, Problem *problem) {
    double *number = field;
    return (words_parse_number(text, number) && *number >= spec->least && *number <= spec->most) ||
           problem_set(problem, PROBLEM_USAGE, "give a number from %g to %.0f", spec->least,
                       spec->most);
}

bool option_read_seed(const OptionSpec *spec G_GNUC_UNUSED, const char *text, void *field,
                      Problem *problem) {
    return g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, field, NULL) ||
           problem_set(problem, PROBLEM_USAGE, "give a whole number of up to 19 digits");
}

/* The field is an enum whose values follow the order of the choices. */
bool option_read_choice(const OptionSpec *spec, const char *text, void *field, Problem *problem) {
    for (unsigned i = 0; spec->choices[i]; i++) {
        if (g_ascii_strcasecmp(text, spec->choices[i]) == 0) {
            *(unsigned *)field = i;
            return true;
        }
    }
    problem_set(problem, PROBLEM_USAGE, "\"%s\" is not one of the choices", text);
    words_suggest(problem, text, spec->choices);
    return false;
}

bool option_read_ranges(const OptionSpec *spec, const char *text, void *field, Problem *problem) {
    return ranges_parse(text, (int)spec->most, field, problem);
}

bool option_read_grid(const OptionSpec *spec, const char *text, void *field, Problem *problem) {
    GridChoice *grid = field;
    g_autofree char *plain = words_plain(text);
    g_auto(GStrv) sides = g_strsplit_set(plain, "xX", -1);
    return (g_strv_length(sides) == 2 && read_within(spec, g_strstrip(sides[0]), &grid->columns) &&
            read_within(spec, g_strstrip(sides[1]), &grid->rows)) ||
           problem_set(problem, PROBLEM_USAGE,
                       "write columns by rows, like 2x3, each from %.0f to %.0f", spec->least,
                       spec->most);
}

bool option_read_pair(const OptionSpec *spec G_GNUC_UNUSED, const char *text, void *field,
                      Problem *problem) {
    GStrv *pair = field;
    g_strfreev(*pair);
    *pair = g_strsplit(text, ",", -1);
    return (g_strv_length(*pair) == 2 && *g_strstrip((*pair)[0]) && *g_strstrip((*pair)[1])) ||
           problem_set(problem, PROBLEM_USAGE, "give one for each player, with a comma between");
}

/* One name stands for both players. */
bool option_read_players(const OptionSpec *spec, const char *text, void *field, Problem *problem) {
    Skill *players = field;
    g_autofree char *both = strchr(text, ',') ? g_strdup(text) : g_strjoin(",", text, text, NULL);
    g_auto(GStrv) names = NULL;
    return option_read_pair(spec, both, &names, problem) &&
           option_read_choice(spec, names[0], &players[0], problem) &&
           option_read_choice(spec, names[1], &players[1], problem);
}

bool option_read_paper(const OptionSpec *spec G_GNUC_UNUSED, const char *text, void *field,
                       Problem *problem) {
    return paper_parse(text, field, problem);
}

bool option_read_size(const OptionSpec *spec G_GNUC_UNUSED, const char *text, void *field,
                      Problem *problem) {
    return picture_size_parse(text, field, problem);
}

bool option_read_spots(const OptionSpec *spec G_GNUC_UNUSED, const char *text, void *field,
                       Problem *problem) {
    return house_rule_read(house_rule_at(0), text, field, problem);
}

bool option_read_anchors(const OptionSpec *spec G_GNUC_UNUSED, const char *text, void *field,
                         Problem *problem) {
    return house_rule_read(house_rule_at(1), text, field, problem);
}

bool option_read_tokens(const OptionSpec *spec G_GNUC_UNUSED, const char *text, void *field,
                        Problem *problem) {
    return house_rule_read(house_rule_at(2), text, field, problem);
}
