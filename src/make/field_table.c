#include "base/assets.h"
#include "engine/play/analysis.h"
#include "engine/record/transcript.h"
#include "make/originals.h"
#include "make/request.h"
#include "print/glass/theme.h"

#define AS(type, member) FIELD_##type, offsetof(Request, member)
#define SWITCH(help, member) NULL, help, AS(SWITCH, member)

/* Rows name only what they need. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

const Field RECORDS_OPERAND = {"record",   "The game",           "RECORD...",
                               "a record", AS(RECORDS, records), .form = {.hint = ""}};
const Field GAME_OPERAND = {"game",
                            "Game",
                            "GAME",
                            "a game",
                            AS(TEXT, game_name),
                            .choices = GAME_NAMES,
                            .form = {.hint = ""}};
const Field LESSON_OPERAND = {"lesson",
                              "Lesson",
                              "LESSON",
                              "a lesson",
                              AS(SOURCE, lesson),
                              .kind = &LESSON_FILES,
                              .form = {.hint = ""}};
const Field ORIGINAL_OPERAND = {
    "original", "What to copy",      "NAME", "a lesson, theme or rule set", AS(TEXT, original), 0,
    100,        .form = {.hint = ""}};

static const char *const FORMS[] = {"text", "json", NULL};
static const char *const PAIR_SHEETS[] = {"boards", "scoresheets", NULL};
static const char *const GRIDS[] = {"1x2", "2x2", "2x3", "3x4", NULL};
static const char *const SIZES[] = {"1200px", "4000px", "30cm", "50cm", "80cm", NULL};

static const Field TABLE[] = {
    {"theme", "Theme", "THEME", "The look of the glass: a built-in theme or a file",
     AS(SOURCE, theme), .usual = THEME_DEFAULT, .kind = &THEME_FILES, .form = {.hint = ""}},
    {"colours", "Pen colours", "A,B", "The two players' colours, as names or #rrggbb",
     AS(TWO_TEXTS, colours), .other_name = "colors",
     .form = {.hint = "Glass to match the pens that the players used",
              .unset = "The theme's own",
              .offers = PEN_NAMES}},
    {"size", "Picture size", "SIZE", "A width or WxH, in px, mm, cm or in; or a paper, such as a1",
     AS(SIZE, size_as_given),
     .form = {.hint = "A width, or width by height, such as 1200px or 30x40cm",
              .unset = "The usual size",
              .offers = SIZES}},
    {"move", "Stop after move", "N", "Take the position after move N", AS(COUNT, move), 0, 10000,
     .form = {.hint = "Leave it empty for the end of the game"}},
    {"title", "Title", "TEXT", "A title of your own", AS(TEXT, title), 0, MAX_HEADER_CHARACTERS,
     .form = {.hint = "Leave it empty for the game's name"}},
    {"no-caption", "No caption", SWITCH("Leave out the players, date and result", no_caption)},
    {"tile", "Poster", SWITCH("Split a poster over sheets of ⟦paper⟧, to trim and join", tile),
     .form = {.hint = "Split a large ⟦size⟧ over several sheets, to trim and join"}},
    {"animate", "Animate",
     SWITCH("A moving WebP: the window is leaded and lit move by move", animate)},
    {"moves", "Only these moves", "RANGE", "Show only these moves, such as 2,4-6,9-",
     AS(RANGES, moves), 1, 10000,
     .form = {.hint = "Such as 2,4-6. Leave it empty for all of them"}},
    {"grid", "On each page", "CxR", "Columns by rows on each page, such as 2x3", AS(GRID, grid), 1,
     20, .form = {.hint = "", .unset = "One", .offers = GRIDS}},
    {"analyse", "Mark mistakes",
     SWITCH("Graph each side's chances, and show better moves", analyse), .other_name = "analyze"},
    {"effort", "Effort", "N", "Analyse with N times the usual work (default 1)", AS(COUNT, effort),
     1, MOST_EFFORT, "1", .form = {.hint = "For marking mistakes: 5 thinks five times as long"}},
    {"blank", "Blank sheet", "GAME", "An empty sheet for this game", AS(CHOICE, blank),
     .choices = GAME_NAMES},
    {"bare", "Board only", SWITCH("The board alone, with no names, tally or rules", bare),
     .form = {.hint = "With no names, tally or rules"}},
    {"sets", "Sets", "N", "How many bags of tokens", AS(COUNT, sets), 1, 200, "1",
     .form = {.hint = "One set is the bag for one game"}},
    {"table", "Table", "NAME", "Only this table, as CSV or JSON", AS(TEXT, table),
     .form = {.hint = "For CSV or JSON. A PDF has them all", .unset = "All"}},
    {"prove", "Prove slow values",
     SWITCH("Take some seconds to compute values that are otherwise quoted", prove)},
    {"booklet", "Folded booklet", SWITCH("Two pages a side, in order for folding", booklet),
     .form = {.hint = "Print on both sides, flipped on the short edge, and fold"}},
    {"template", "Own text", "FILE", "A changed copy of the text, in place of ours",
     AS(SOURCE, template)},
    {"part", "Part", "PART", "Only teacher, pupil, answers, marking or slides", AS(CHOICE, part),
     .choices = HANDOUT_PART_NAMES, .form = {.hint = "", .unset = "All the sheets"}},
    {"level", "Level", "LEVEL", "The same for everyone: support, core or extension",
     AS(CHOICE, level), .choices = LESSON_LEVEL_NAMES,
     .form = {.hint = "A Level column in the class list mixes them. No sheet shows its level",
              .unset = "Each pupil’s own"}},
    {"large-print", "Large print",
     SWITCH("Pupils' sheets in 18-point type, with larger boards", large_print)},
    {"picture", "Picture", "FILE", "A PNG or JPEG for a lesson that shows one",
     AS(PICTURE, picture), 0, LESSON_PICTURE_PX,
     .form = {.hint = "For a lesson of your own that has a “::: picture” line"}},
    {"variants", "Different sheets", "N", "How many different pupils' sheets", AS(COUNT, variants),
     1, 200,
     .form = {.hint = "Each has its own boards and answers. Left empty, every pupil on the class "
                      "list gets a different one"}},
    {"roster", "Class list", "FILE", "Pupils' names, from a text or CSV file", AS(SOURCE, roster),
     .form = {.hint = "Paste names from a register, or drop a CSV file"}},
    {"name-columns", "Columns with names", "COLUMNS",
     "The roster's columns that make a name, such as B,C", AS(TEXT, name_columns), 0, 1000,
     .form = {.is_hidden = true}},
    {"names", "Names", "TEXT", "In place of a roster: one name a line, exactly as typed",
     AS(TEXT, names), 0, 100000, .form = {.is_hidden = true}},
    {"duplex", "Double-sided",
     SWITCH("For both sides: a fresh sheet a pupil, or backs for boards and tokens", duplex)},
    {"absent", "Not playing", "NAMES", "Players who miss this round, with commas between",
     AS(TEXT, absent), 0, 20000, .form = {.hint = "Names, with commas between"}},
    {"sheets", "For each pair", "KIND", "Also print named boards or scoresheets",
     AS(CHOICE, sheets), .choices = PAIR_SHEETS,
     .form = {.hint = "With their names on", .unset = "Nothing"}},
    {"certificates", "Certificates",
     SWITCH("Add a page for each player, with their best window", certificates)},
    {"event", "Event", "TEXT", "The event's name, in place of the records' own", AS(TEXT, event), 0,
     100, .form = {.hint = "Leave it empty for the one in the results"}},
    {"date", "Date", "TEXT", "Its date, likewise", AS(TEXT, date), 0, 60, .form = {.hint = ""}},
    {"school", "School or club", "TEXT", "A school's or club's name, for the head of the page",
     AS(TEXT, letterhead.school), 0, 80, .form = {.hint = "For the head of the page"}},
    {"logo", "Badge", "FILE", "Its badge, as a PNG or JPEG", AS(PICTURE, letterhead.logo), 0, 600,
     .form = {.hint = "A PNG or JPEG, printed beside the name"}},
    {"force", "Replace", SWITCH("Replace a file that is already there", force),
     .form = {.is_hidden = true}},
    {"json", "JSON", SWITCH("Print one JSON object a line", json), .form = {.is_hidden = true}},
    {"outcome", "Winner only", SWITCH("Find only the winner or the value, and no moves", outcome)},
    {"line", "Winning line", SWITCH("Also give a winning line to the end of the game", line)},
    {"time-limit", "Time limit", "SECONDS", "Give up after this long (default 60)",
     AS(NUMBER, time_limit_s), 0.001, 1e6, "60", .form = {.hint = "In seconds, for each game"}},
    {"games", "How many games", "N", "How many games to play (default 1)", AS(COUNT, games), 1, 1e6,
     "1", .form = {.hint = ""}},
    {"players", "Players", "A,B", "Each player is random (the default), strong or expert",
     AS(TWO_CHOICES, players), .usual = "random", .choices = SKILL_NAMES,
     .form = {.hint = "Random picks any legal move; the others look ahead"}},
    {"to", "Write as", "FORM", "The form to write: text or json", AS(TEXT, format),
     .choices = FORMS,
     .form = {.hint = "Text is notation, as on a scoresheet. JSON has the lines' coordinates"}},
    {"seed", "Shuffle number", "N", "Another number gives other random choices (default 1)",
     AS(SEED, seed), .usual = "1", .form = {.hint = "Another number gives other random choices"}},
    {"rules", "Rules", "RULES", "A built-in rule set or a file", AS(SOURCE, rule_file),
     .kind = &RULE_FILES, .form = {.hint = "", .unset = "The usual rules"}},
    {"game", "Only these games", "N", "Only game N of each file, or a range such as 2,4-6",
     AS(RANGES, game), 1, 1e8,
     .form = {.hint = "When there are several: a number, or a range such as 2,4-6"}},
    {"partial", "Games with mistakes too",
     SWITCH("Make a bad game too, up to its last legal move", partial),
     .form = {.hint = "Use a game with a mistake, up to its last legal move"}},
    {"swap", "Swap the players", SWITCH("In a photo, give each player the other's pen", swap),
     .form = {.hint = "For a photo whose players were read the wrong way round"}},
    {"encoding", "Text encoding", "NAME", "How the text was saved, such as windows-1250 or gb18030",
     AS(TEXT, encoding), 0, 60, .form = {.is_hidden = true}},
    {"format", "Kind of file", "FORMAT", "The kind of file", AS(FORMAT, format),
     .form = {.hint = ""}},
    {"paper", "Paper", "PAPER", "a0 to a5, letter, legal, tabloid, WxHmm or WxHin",
     AS(PAPER, paper_size), .form = {.hint = ""}},
    {"landscape", "Landscape", SWITCH("Turn the paper on its side", landscape),
     .form = {.hint = ""}},
    {"dpi", "Resolution", "N", "Pixels to the inch (default 300)", AS(NUMBER, dpi), 10, 2400, "300",
     .form = {.hint = "Pixels to the inch", .types = "png jpeg webp"}},
    {"transparent", "Transparent",
     SWITCH("PNG, SVG and WebP: leave the surround see-through", transparent),
     .form = {.hint = "Leave the surround see-through", .types = "png svg webp"}},
    {"copies", "Copies", "N", "PDF: repeat the pages N times", AS(COUNT, copies), 1, 1000, "1",
     .form = {.hint = "Repeats the pages in the PDF", .types = "pdf"}},
    {"mono", "Black ink only",
     SWITCH("Black ink only, with hatching and dashes for colour", paper.mono),
     .form = {.hint = "Hatching and dashes stand in for colour"}},
    {"press", "For a print shop",
     SWITCH("A print shop's PDF: CMYK, with bleed and crop marks", press),
     .form = {.hint = "In a press's four inks (CMYK), with an edge to trim", .types = "pdf"}},
};

/* The games' house rules follow the rule set that they vary. */
GArray *fields_new(void) {
    GArray *fields = g_array_new(FALSE, FALSE, sizeof(Field));
    for (const Field *row = TABLE; row < TABLE + G_N_ELEMENTS(TABLE); row++) {
        g_array_append_vals(fields, row, 1);
        for (int i = 0; row->kind == &RULE_FILES && house_rule_at(i); i++) {
            const HouseRule *rule = house_rule_at(i);
            const Field field = {rule->key,  rule->header,          rule->placeholder,
                                 rule->help, AS(HOUSE_RULE, rules), .rule = rule};
            g_array_append_val(fields, field);
        }
    }
    return fields;
}

char *field_help(const Field *field) {
    return field->rule ? g_strconcat(game_kind_title(field->rule->game), ": ", field->help, NULL)
                       : g_strdup(field->help);
}

GStrv field_choices(const Field *field) {
    if (g_str_equal(field->name, ORIGINAL_OPERAND.name)) {
        return original_names();
    }
    if (field->kind) {
        return asset_names(field->kind->folder, field->kind->suffix);
    }
    return field->type == FIELD_PAPER ? paper_names() : g_strdupv((GStrv)field->choices);
}
