#include "base/settings.h"

#include "base/words.h"

#include <ini.h>
#include <string.h>

enum { MOST_SETTINGS = 1000 };

typedef struct {
    char *section, *key, *value;
    size_t key_offset, value_offset;
    bool asked;
} IniSetting;

struct Settings {
    const Source *source;
    GPtrArray *given; /* of IniSetting */
    GPtrArray *asked; /* of IniSetting with no value: what a slip might have been meant for */
};

typedef struct {
    Settings *settings;
    const char *line; /* the start of the line that inih is working on */
    const char *next;
    char *tidy; /* the line as inih was given it */
    Problem *problem;
    bool failed;
} Parse;

static void setting_free(void *data) {
    IniSetting *setting = data;
    g_free(setting->section);
    g_free(setting->key);
    g_free(setting->value);
    g_free(setting);
}

/* A NULL section or key matches any. */
static IniSetting *find(const GPtrArray *list, const char *section, const char *key) {
    for (guint i = 0; i < list->len; i++) {
        IniSetting *setting = list->pdata[i];
        if ((!section || strcmp(setting->section, section) == 0) &&
            (!key || strcmp(setting->key, key) == 0)) {
            return setting;
        }
    }
    return NULL;
}

static char *plain_name(const char *name) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_strdelimit(g_strstrip(words_plain(lower)), " -", '_');
}

static char *unquoted(const char *value) {
    g_autofree char *plain = words_plain(value);
    const size_t length = strlen(plain);
    if (length >= 2 && (plain[0] == '"' || plain[0] == '\'') && plain[length - 1] == plain[0]) {
        return g_utf8_substring(value, 1, g_utf8_strlen(value, -1) - 1);
    }
    return g_strdup(value);
}

static bool stop_at(Parse *parse, const char *place) {
    const Source *source = parse->settings->source;
    parse->failed = true;
    return source_blame(source, (size_t)(place - source->text), parse->problem);
}

/* Where a value in quotation marks ends, or the line's start if it has none. */
static const char *end_of_quoted_value(const char *line) {
    g_autofree char *plain = words_plain(line);
    const char *sign = plain + strcspn(plain, "=:;#[");
    const char *open = *sign == '=' || *sign == ':' ? sign + 1 + strspn(sign + 1, " \t") : "";
    const char *close = *open == '"' || *open == '\'' ? strchr(open + 1, *open) : NULL;
    const bool ends_value = close && strchr(";#", close[1 + strspn(close + 1, " \t")]);
    return g_utf8_offset_to_pointer(line, ends_value ? g_utf8_strlen(plain, close - plain) : 0);
}

/* Takes out odd spaces, indentation and comments. inih's own switches cannot: they know nothing of
 * quotation marks or of a # before a colour's digits, and only Debian's build has them. */
static char *tidy_line(const char *line) {
    GString *tidy = g_string_new(NULL);
    const char *quoted = end_of_quoted_value(line);
    for (const char *cursor = line; *cursor; cursor = g_utf8_next_char(cursor)) {
        const gunichar character = g_utf8_get_char(cursor);
        const bool after_space = tidy->len > 0 && tidy->str[tidy->len - 1] == ' ';
        if ((tidy->len == 0 && (character == ';' || character == '#')) ||
            (after_space && cursor > quoted &&
             (character == ';' || g_str_has_prefix(cursor, "# ")))) {
            break;
        }
        if (!g_unichar_isspace(character)) {
            g_string_append_unichar(tidy, character);
        } else if (tidy->len > 0 && !after_space) {
            g_string_append_c(tidy, ' ');
        }
    }
    return g_string_free(tidy, FALSE);
}

static char *feed_line(char *buffer, int size, void *data) {
    Parse *parse = data;
    if (parse->failed || !*parse->next) {
        return NULL;
    }
    parse->line = parse->next;
    const size_t length = strcspn(parse->line, "\n");
    parse->next += length + (parse->line[length] ? 1 : 0);
    g_autofree char *line = g_strndup(parse->line, length);
    g_free(parse->tidy);
    parse->tidy = tidy_line(line);
    if (g_snprintf(buffer, (gulong)size, "%s\n", parse->tidy) >= size) {
        problem_set(parse->problem, PROBLEM_LIMIT,
                    "this line is too long; shorten it to %d bytes, about as many plain letters",
                    size - 2);
        stop_at(parse, parse->line);
        return NULL;
    }
    return buffer;
}

static int keep_setting(void *data, const char *section, const char *key,
                        const char *cut G_GNUC_UNUSED) {
    Parse *parse = data;
    /* inih would cut the value at a semicolon, even between quotation marks. */
    const char *value = g_strstrip(parse->tidy + strcspn(parse->tidy, "=:") + 1);
    GPtrArray *given = parse->settings->given;
    const char *start = parse->line + strspn(parse->line, " \t");
    const char *after_key = start + strcspn(start, "=:\n");
    const char *text = parse->settings->source->text;
    IniSetting *setting = g_new(IniSetting, 1);
    *setting = (IniSetting){plain_name(section),
                            plain_name(key),
                            unquoted(value),
                            (size_t)(start - text),
                            (size_t)(after_key + strspn(after_key, "=: \t") - text),
                            false};
    const bool repeated = find(given, setting->section, setting->key) != NULL;
    g_ptr_array_add(given, setting);
    if (repeated) {
        problem_set(parse->problem, PROBLEM_SYNTAX, "\"%s\" is set twice; keep one of them", key);
        return stop_at(parse, start);
    }
    if (given->len > MOST_SETTINGS) {
        problem_set(parse->problem, PROBLEM_LIMIT, "a file holds at most %d settings",
                    MOST_SETTINGS);
        return stop_at(parse, start);
    }
    return true;
}

static const char *start_of_line(const char *text, int number) {
    for (int line = 1; line < number && strchr(text, '\n'); line++) {
        text = strchr(text, '\n') + 1;
    }
    return text;
}

Settings *settings_parse(const Source *source, Problem *problem) {
    g_autoptr(Settings) settings = g_new(Settings, 1);
    *settings = (Settings){source, g_ptr_array_new_with_free_func(setting_free),
                           g_ptr_array_new_with_free_func(setting_free)};
    Parse parse = {.settings = settings, .next = source->text, .problem = problem};
    const int bad_line = ini_parse_stream(feed_line, &parse, keep_setting, &parse);
    g_free(parse.tidy);
    if (bad_line != 0 && !parse.failed) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "this line is not understood; write \"key = value\" or \"[section]\", or start "
                    "it with ; to make it a comment");
        stop_at(&parse, start_of_line(source->text, bad_line));
    }
    return parse.failed ? NULL : g_steal_pointer(&settings);
}

void settings_free(Settings *settings) {
    if (settings) {
        g_ptr_array_unref(settings->given);
        g_ptr_array_unref(settings->asked);
        g_free(settings);
    }
}

const char *settings_text(Settings *settings, const char *section, const char *key) {
    IniSetting *question = g_new(IniSetting, 1);
    *question = (IniSetting){.section = g_strdup(section), .key = g_strdup(key)};
    g_ptr_array_add(settings->asked, question);
    IniSetting *setting = find(settings->given, section, key);
    if (!setting) {
        return NULL;
    }
    setting->asked = true;
    return setting->value;
}

bool settings_number(Settings *settings, const char *section, const char *key, double least,
                     double most, double *value, Problem *problem) {
    const char *text = settings_text(settings, section, key);
    double number = 0;
    if (!text) {
        return true;
    }
    if (words_parse_number(text, &number) && number >= least && number <= most) {
        *value = number;
        return true;
    }
    problem_set(problem, words_parse_number(text, &number) ? PROBLEM_LIMIT : PROBLEM_SYNTAX,
                "%s must be a number from %g to %g", key, least, most);
    return settings_blame(settings, section, key, problem);
}

static int index_of(const char *text, const char *const *choices) {
    g_autofree char *wanted = plain_name(text);
    for (int i = 0; choices[i]; i++) {
        g_autofree char *choice = plain_name(choices[i]);
        if (strcmp(choice, wanted) == 0) {
            return i;
        }
    }
    return -1;
}

bool settings_flag(Settings *settings, const char *section, const char *key, bool *value,
                   Problem *problem) {
    static const char *const SPELLINGS[] = {"no", "yes", "false", "true", "off",
                                            "on", "0",   "1",     NULL};
    const char *text = settings_text(settings, section, key);
    if (!text) {
        return true;
    }
    const int index = index_of(text, SPELLINGS);
    if (index < 0) {
        problem_set(problem, PROBLEM_SYNTAX, "%s must be yes or no", key);
        return settings_blame(settings, section, key, problem);
    }
    *value = index % 2 == 1;
    return true;
}

bool settings_choice(Settings *settings, const char *section, const char *key,
                     const char *const *choices, int *value, Problem *problem) {
    const char *text = settings_text(settings, section, key);
    if (!text) {
        return true;
    }
    const int index = index_of(text, choices);
    if (index < 0) {
        problem_set(problem, PROBLEM_SYNTAX, "%s cannot be \"%s\"", key, text);
        words_suggest(problem, text, choices);
        return settings_blame(settings, section, key, problem);
    }
    *value = index;
    return true;
}

bool settings_blame(const Settings *settings, const char *section, const char *key,
                    Problem *problem) {
    const IniSetting *setting = find(settings->given, section, key);
    return setting ? source_blame(settings->source, setting->value_offset, problem)
                   : problem_place(problem, settings->source->name, 0, 0, NULL);
}

/* The keys asked for in a section, or with NULL the sections. The strings stay the settings'. */
static const char **names_asked(const Settings *settings, const char *section) {
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < settings->asked->len; i++) {
        IniSetting *asked = settings->asked->pdata[i];
        char *name = section ? asked->key : asked->section;
        if ((!section || strcmp(asked->section, section) == 0) && name[0] &&
            !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL)) {
            g_ptr_array_add(names, name);
        }
    }
    g_ptr_array_add(names, NULL);
    return (const char **)g_ptr_array_free(names, FALSE);
}

static void describe_unknown(const Settings *settings, const IniSetting *setting,
                             Problem *problem) {
    const bool section_known =
        !setting->section[0] || find(settings->asked, setting->section, NULL);
    const IniSetting *elsewhere = find(settings->asked, NULL, setting->key);
    g_autofree const char **names = names_asked(settings, section_known ? setting->section : NULL);
    if (!section_known) {
        problem_set(problem, PROBLEM_SYNTAX, "there is no section [%s]", setting->section);
        words_suggest(problem, setting->section, names);
    } else if (elsewhere && elsewhere->section[0]) {
        problem_set(problem, PROBLEM_SYNTAX, "\"%s\" belongs under [%s]", setting->key,
                    elsewhere->section);
    } else if (elsewhere) {
        problem_set(problem, PROBLEM_SYNTAX, "\"%s\" belongs above the first section",
                    setting->key);
    } else {
        problem_set(problem, PROBLEM_SYNTAX, "there is no setting \"%s\"", setting->key);
        words_suggest(problem, setting->key, names);
    }
}

bool settings_check_all_known(const Settings *settings, Problem *problem) {
    for (guint i = 0; i < settings->given->len; i++) {
        const IniSetting *setting = settings->given->pdata[i];
        if (!setting->asked) {
            describe_unknown(settings, setting, problem);
            return source_blame(settings->source, setting->key_offset, problem);
        }
    }
    return true;
}
