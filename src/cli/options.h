/* Everything that the command line can ask for, parsed and within its limits. */
#pragma once

#include "cli/ranges.h"
#include "cli/sizes.h"
#include "engine/game/rules.h"
#include "engine/play/play.h"
#include "press/scene/pages.h"
#include "print/lesson/lesson.h"

/* In the order that the help lists them. */
typedef enum {
    OPTION_THEME,
    OPTION_COLOURS,
    OPTION_SIZE,
    OPTION_MOVE,
    OPTION_TITLE,
    OPTION_NO_CAPTION,
    OPTION_TILE,
    OPTION_MOVES,
    OPTION_GRID,
    OPTION_ANALYSE,
    OPTION_BLANK,
    OPTION_BARE,
    OPTION_SETS,
    OPTION_TABLE_NAME,
    OPTION_BOOKLET,
    OPTION_TEMPLATE,
    OPTION_PART,
    OPTION_VARIANTS,
    OPTION_ROSTER,
    OPTION_DUPLEX,
    OPTION_JSON,
    OPTION_OUTCOME,
    OPTION_TIME_LIMIT,
    OPTION_GAMES,
    OPTION_PLAYERS,
    OPTION_TO,
    OPTION_SEED,
    OPTION_RULES,
    OPTION_SPOTS,
    OPTION_ANCHORS,
    OPTION_TOKENS,
    OPTION_GAME,
    OPTION_PARTIAL,
    OPTION_OUTPUT,
    OPTION_FORMAT,
    OPTION_PAPER,
    OPTION_LANDSCAPE,
    OPTION_DPI,
    OPTION_TRANSPARENT,
    OPTION_COPIES,
    OPTION_MONO,
    OPTION_PRESS,
    OPTION_STRICT,
    OPTION_JOBS,
    OPTION_QUIET,
    OPTION_HELP,
    OPTION_COUNT
} OptionId;

typedef uint64_t OptionSet;

/* TAKES(THEME) | TAKES(SEED) */
#define TAKES(name) ((OptionSet)1 << OPTION_##name)

/* Every command takes these, without saying so. */
#define TAKES_ALWAYS (TAKES(STRICT) | TAKES(JOBS) | TAKES(QUIET) | TAKES(HELP))
#define TAKES_ANY_RULES (TAKES(RULES) | TAKES(SPOTS) | TAKES(ANCHORS) | TAKES(TOKENS))
#define TAKES_RECORDS (TAKES_ANY_RULES | TAKES(GAME) | TAKES(PARTIAL))
#define TAKES_PAGES                                                                                \
    (TAKES(OUTPUT) | TAKES(FORMAT) | TAKES(PAPER) | TAKES(LANDSCAPE) | TAKES(DPI) |                \
     TAKES(TRANSPARENT) | TAKES(COPIES) | TAKES(MONO) | TAKES(PRESS))

static inline bool option_set_has(OptionSet set, OptionId option) {
    return (set >> option & 1) != 0;
}

typedef struct {
    int columns, rows;
} GridChoice;

/* Strings are borrowed from the command line, unless it says otherwise. What was not given is 0 or
 * NULL, or the default that is noted. */
typedef struct {
    OptionSet given;
    GPtrArray *operands; /* the arguments that are not options */

    const char *theme;
    GStrv colours;  /* owned: exactly two names, as they were typed */
    PaperSize size; /* the height is 0 when only a width was given; pixels are taken at `dpi` */
    PictureSize size_as_given;
    int move; /* -1 */
    const char *title;

    Ranges moves;
    GridChoice grid;
    GameKind blank; /* ask options_given first */
    int sets;       /* 1 */
    const char *table;
    HandoutPart part; /* ask options_given first */
    int variants;
    const char *roster;
    const char *template;

    double time_limit_s; /* 60 */
    int games;           /* 1 */
    Skill players[2];    /* random */
    uint64_t seed;       /* 1 */

    RuleChoice rules; /* --rules, --spots, --anchors and --tokens */
    const char *rules_name;
    Ranges game;

    const char *output;
    const char *format; /* --format or --to as typed; a Destination has the type in force */
    PaperSize paper_size;
    Paper paper; /* from --paper or the locale, --landscape and --mono */
    double dpi;  /* 300 */
    int copies;  /* 1 */

    int jobs; /* one for each core */

    bool no_caption, tile, analyse, bare, booklet, duplex, json, outcome, partial;
    bool landscape, transparent, press, strict, quiet, help;
} Options;

static inline bool options_given(const Options *options, OptionId option) {
    return option_set_has(options->given, option);
}

/* NULL past the last. */
static inline const char *options_operand(const Options *options, guint index) {
    return index < options->operands->len ? options->operands->pdata[index] : NULL;
}

/* Reads the arguments that follow a command's name; they end with NULL. Clear `options` afterwards,
 * whatever the result. */
bool options_parse(const char *command_name, OptionSet allowed, char *const *arguments,
                   Options *options, Problem *problem);
void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

/* The rules asked for, for a command that is about one game. Refuses the other game's. */
bool options_rules(const Options *options, GameKind kind, RuleSet *rules, Problem *problem);

/* The same, for the game that an operand names. */
bool options_rules_of(const Options *options, const char *game_name, RuleSet *rules,
                      Problem *problem);
