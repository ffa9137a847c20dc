/* Reads themes from their INI files. */
#include "print/glass/theme.h"

#include "base/assets.h"
#include "base/settings.h"
#include "base/words.h"
#include "print/glass/window.h"

#include <stddef.h>
#include <string.h>

const SourceKind THEME_FILES = {"theme", "templates/themes", ".ini"};
static const char *const BORDER_NAMES[] = {"none", "pearls", "petals", "tiles", "chart", NULL};

typedef enum { VALUE_COLOUR, VALUE_NUMBER, VALUE_FLAG, VALUE_GLASSES } ValueKind;

typedef struct {
    const char *section, *key;
    ValueKind kind;
    size_t offset;
    double least, most; /* of a number, or of how many glasses */
} ThemeKey;

#define AT(field) offsetof(Theme, field)

static const ThemeKey SETTINGS[] = {
    {"wall", "colour", VALUE_COLOUR, AT(wall.colour), 0, 0},
    {"wall", "glow", VALUE_NUMBER, AT(wall.glow), 0, 1},
    {"wall", "stone", VALUE_FLAG, AT(wall.has_stone), 0, 0},
    {"wall", "stone_colour", VALUE_COLOUR, AT(wall.stone), 0, 0},
    {"light", "colour", VALUE_COLOUR, AT(light.colour), 0, 0},
    {"light", "strength", VALUE_NUMBER, AT(light.strength), 0, 1},
    {"light", "spill", VALUE_NUMBER, AT(light.spill), 0, 1},
    {"light", "view", VALUE_NUMBER, AT(light.view), 0, 1},
    {"glass", "steps", VALUE_NUMBER, AT(glass.steps), 1, THEME_MAX_STEPS},
    {"glass", "marbling", VALUE_NUMBER, AT(glass.marbling), 0, 1},
    {"glass", "ripple", VALUE_NUMBER, AT(glass.ripple), 0, 1},
    {"glass", "streaks", VALUE_NUMBER, AT(glass.streaks), 0, 1},
    {"glass", "seeds", VALUE_NUMBER, AT(glass.seeds), 0, 1},
    {"glass", "shading", VALUE_NUMBER, AT(glass.shading), -1, 1},
    {"glass", "flow", VALUE_NUMBER, AT(glass.flow), 0, 1},
    {"glass", "contours", VALUE_NUMBER, AT(glass.contours), 0, 1},
    {"glass", "hatching", VALUE_NUMBER, AT(glass.hatching), 0, 1},
    {"glass", "variety", VALUE_NUMBER, AT(glass.variety), 0, 1},
    {"glass", "paint", VALUE_NUMBER, AT(glass.paint), 0, 1},
    {"lead", "colour", VALUE_COLOUR, AT(lead.colour), 0, 0},
    {"lead", "shine", VALUE_COLOUR, AT(lead.shine), 0, 0},
    {"lead", "jewel", VALUE_COLOUR, AT(lead.jewel), 0, 0},
    {"lead", "width", VALUE_NUMBER, AT(lead.width_units), 0.2, 3},
    {"lead", "relief", VALUE_NUMBER, AT(lead.relief), 0, 1},
    {"lead", "inlay", VALUE_NUMBER, AT(lead.inlay), 0.1, 1},
    {"lead", "tint", VALUE_NUMBER, AT(lead.tint), 0, 1},
    {"lead", "wander", VALUE_NUMBER, AT(lead.wander), 0, 1},
    {"border", "paint", VALUE_NUMBER, AT(border.paint), 0, 1},
    {"border", "glass", VALUE_GLASSES, AT(border.glass), 1, GLASS_SET_MAX},
    {"border", "line", VALUE_COLOUR, AT(border.line), 0, 0},
    {"caption", "colour", VALUE_COLOUR, AT(caption.ink), 0, 0},
    {"caption", "accent", VALUE_COLOUR, AT(caption.accent), 0, 0},
    {"first", "pen", VALUE_COLOUR, AT(players[0].pen), 0, 0},
    {"first", "dashed", VALUE_FLAG, AT(players[0].dashed), 0, 0},
    {"first", "glass", VALUE_GLASSES, AT(players[0].glass), 1, GLASS_SET_MAX},
    {"second", "pen", VALUE_COLOUR, AT(players[1].pen), 0, 0},
    {"second", "dashed", VALUE_FLAG, AT(players[1].dashed), 0, 0},
    {"second", "glass", VALUE_GLASSES, AT(players[1].glass), 1, GLASS_SET_MAX},
    {"unowned", "glass", VALUE_GLASSES, AT(unowned), 1, GLASS_SET_MAX},
};

/* glass_1, glass_2 and so on. Any at all replace the whole of the set that was inherited. */
static bool read_glasses(Settings *settings, const ThemeKey *setting, GlassSet *set,
                         Problem *problem) {
    GlassSet given = {0};
    g_autofree char *last_key = NULL;
    for (int number = 1; number <= GLASS_SET_MAX; number++) {
        g_autofree char *key = g_strdup_printf("%s_%d", setting->key, number);
        const char *text = settings_text(settings, setting->section, key);
        if (!text) {
            continue;
        }
        if (!glass_parse(text, &given.glasses[given.count++], problem)) {
            return settings_blame(settings, setting->section, key, problem);
        }
        g_free(last_key);
        last_key = g_steal_pointer(&key);
    }
    if (given.count > 0 && given.count < setting->least) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "[%s] needs at least %d glasses, so that neighbours can differ, but has %d",
                    setting->section, (int)setting->least, given.count);
        return settings_blame(settings, setting->section, last_key, problem);
    }
    if (given.count > 0) {
        *set = given;
    }
    return true;
}

static bool parse_palette(const char *text, int glass_count, GlassPalette *palette,
                          Problem *problem) {
    g_auto(GStrv) words = g_strsplit_set(text, " ,\t", -1);
    *palette = (GlassPalette){0};
    for (int i = 0; words[i]; i++) {
        gint64 number = 0;
        if (!*words[i]) {
            continue;
        }
        if (palette->count == glass_count ||
            !g_ascii_string_to_signed(words[i], 10, 1, glass_count, &number, NULL)) {
            palette->count = 0;
            break;
        }
        palette->glasses[palette->count++] = (int)number - 1;
    }
    return palette->count > 0 ||
           problem_set(problem, PROBLEM_SYNTAX,
                       "a palette lists glasses by their numbers, from 1 to %d, as in \"1 3 4\"",
                       glass_count);
}

/* Inherited palettes go with the inherited glasses, so giving either replaces them. */
static bool read_regions(Settings *settings, const char *section, Theme *theme, Problem *problem) {
    GlassSet given = {0};
    if (!read_glasses(settings, &(ThemeKey){section, "glass", .least = THEME_LEAST_REGION_GLASSES},
                      &given, problem)) {
        return false;
    }
    if (given.count > 0) {
        theme->regions = given;
        theme->palette_count = 0;
    }
    for (int number = 1, count = 0; number <= GLASS_SET_MAX; number++) {
        g_autofree char *key = g_strdup_printf("palette_%d", number);
        const char *text = settings_text(settings, section, key);
        if (text && !parse_palette(text, theme->regions.count, &theme->palettes[count], problem)) {
            return settings_blame(settings, section, key, problem);
        }
        theme->palette_count = text ? ++count : theme->palette_count;
    }
    return true;
}

static bool read_setting(Settings *settings, const ThemeKey *setting, Theme *theme,
                         Problem *problem) {
    void *value = (char *)theme + setting->offset;
    switch (setting->kind) {
    case VALUE_NUMBER:
        return settings_number(settings, setting->section, setting->key, setting->least,
                               setting->most, value, problem);
    case VALUE_FLAG:
        return settings_flag(settings, setting->section, setting->key, value, problem);
    case VALUE_GLASSES:
        return read_glasses(settings, setting, value, problem);
    case VALUE_COLOUR:
        break;
    }
    const char *text = settings_text(settings, setting->section, setting->key);
    return !text || tint_parse(text, value, problem) ||
           settings_blame(settings, setting->section, setting->key, problem);
}

/* A theme that gives a player a new pen and no glass gets glass to match the pen. */
static void match_inherited_glass(Settings *settings, const Theme *base, Theme *theme) {
    static const char *const SECTIONS[] = {"first", "second"};
    for (int i = 0; i < 2; i++) {
        if (settings_text(settings, SECTIONS[i], "pen") &&
            !settings_text(settings, SECTIONS[i], "glass_1")) {
            player_look_repen(&theme->players[i], base->players[i].pen, theme->players[i].pen);
        }
    }
}

/* What a file leaves out follows from what it gives. */
static void follow_given_keys(Settings *settings, Theme *theme) {
    if (settings_text(settings, "lead", "colour") && !settings_text(settings, "border", "line")) {
        theme->border.line = theme->lead.colour;
    }
    if (settings_text(settings, "lead", "inlay") && !settings_text(settings, "lead", "tint")) {
        theme->lead.tint = 1;
    }
    Colour *inks[] = {&theme->caption.ink, &theme->caption.accent};
    for (int i = 0; i < 2; i++) {
        if (!settings_text(settings, "caption", i == 0 ? "colour" : "accent") &&
            tint_distance(*inks[i], theme->wall.colour) < 0.3) {
            *inks[i] =
                colour_mix(*inks[i], colour_grey(theme->wall.colour.green > 0.5 ? 0 : 1), 0.7);
        }
    }
}

static bool inherit(Settings *settings, const Source *source, Theme *theme, Problem *problem) {
    g_auto(GStrv) names = theme_built_in_names();
    int choice = -1;
    if (!settings_choice(settings, "", "based_on", (const char *const *)names, &choice, problem)) {
        return false;
    }
    *theme = (Theme){0};
    bool is_root = source->built_in && g_str_has_suffix(source->name, "/" THEME_DEFAULT ".ini");
    if (is_root) {
        return true;
    }
    g_autoptr(Source) base =
        source_built_in(&THEME_FILES, choice < 0 ? THEME_DEFAULT : names[choice], problem);
    return base && theme_parse(base, theme, problem);
}

bool theme_parse(const Source *source, Theme *theme, Problem *problem) {
    if (source->text[strspn(source->text, " \t\n")] == '\0') {
        return problem_set(problem, PROBLEM_SYNTAX, "the theme %s is empty", source->name);
    }
    g_autoptr(Settings) settings = settings_parse(source, problem);
    Theme base;
    if (!settings || !inherit(settings, source, &base, problem)) {
        return false;
    }
    Theme result = base;
    g_autofree char *file_name = g_path_get_basename(source->name);
    const char *name = settings_text(settings, "", "name");
    words_copy_printable(result.name, sizeof result.name, name ? name : file_name);
    words_copy_printable(result.summary, sizeof result.summary,
                         settings_text(settings, "", "summary"));
    for (size_t i = 0; i < G_N_ELEMENTS(SETTINGS); i++) {
        if (!read_setting(settings, &SETTINGS[i], &result, problem)) {
            return false;
        }
    }
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const char *section = game_look(kind)->glass->theme_section;
        if (section && !read_regions(settings, section, &result, problem)) {
            return false;
        }
    }
    int style = (int)base.border.style;
    if (!settings_choice(settings, "border", "style", BORDER_NAMES, &style, problem) ||
        !settings_check_all_known(settings, problem)) {
        return false;
    }
    result.border.style = (BorderStyle)style;
    follow_given_keys(settings, &result);
    match_inherited_glass(settings, &base, &result);
    *theme = result;
    return true;
}

GStrv theme_built_in_names(void) {
    return asset_names(THEME_FILES.folder, THEME_FILES.suffix);
}

bool theme_load(const char *name_or_path, Theme *theme, Problem *problem) {
    g_autoptr(Source) source = source_find(&THEME_FILES, name_or_path, problem);
    return source && theme_parse(source, theme, problem);
}
