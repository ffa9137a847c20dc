#include "base/assets.h"
#include "engine/record/transcript.h"
#include "make/request.h"
#include "print/glass/theme.h"

#define AS(type, member) FIELD_##type, offsetof(Request, member)
#define SWITCH(help, member) NULL, help, AS(SWITCH, member)

/* Rows name only what they need. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

const Field RECORDS_OPERAND = {"record", "Record", "RECORD...", "a record", AS(RECORDS, records)};
const Field GAME_OPERAND = {
    "game", "Game", "GAME", "a game", AS(TEXT, game_name), .choices = GAME_NAMES};
const Field LESSON_OPERAND = {"lesson",   "Lesson",           "LESSON",
                              "a lesson", AS(SOURCE, lesson), .kind = &LESSON_FILES};

static const char *const FORMS[] = {"text", "json", NULL};

static const Field TABLE[] = {
    {"theme", "Theme", "THEME", "The look of the glass: a built-in theme or a file",
     AS(SOURCE, theme), .usual = THEME_DEFAULT, .kind = &THEME_FILES},
    {"colours", "Pen colours", "A,B", "The two players' colours, as names or #rrggbb",
     AS(TWO_TEXTS, colours), .other_name = "colors"},
    {"size", "Picture size", "SIZE", "A width or WxH, in px, mm, cm or in; or a paper, such as a1",
     AS(SIZE, size_as_given)},
    {"move", "After move", "N", "Show the position after move N", AS(COUNT, move), 0, 10000},
    {"title", "Title", "TEXT", "A title of your own", AS(TEXT, title), 0, MAX_HEADER_CHARACTERS},
    {"no-caption", "No caption", SWITCH("Leave out the players, date and result", no_caption)},
    {"tile", "Poster", SWITCH("Split a poster over sheets of ⟦paper⟧, to trim and join", tile)},
    {"animate", "Animate",
     SWITCH("A moving WebP: the window is leaded and lit move by move", animate)},
    {"moves", "Moves", "RANGE", "Show only these moves, such as 2,4-6,9-", AS(RANGES, moves), 1,
     10000},
    {"grid", "Grid", "CxR", "Columns by rows on each page, such as 2x3", AS(GRID, grid), 1, 20},
    {"analyse", "Mark mistakes", SWITCH("Mark each move that threw a win away", analyse),
     .other_name = "analyze"},
    {"blank", "Blank sheet", "GAME", "An empty sheet for this game", AS(CHOICE, blank),
     .choices = GAME_NAMES},
    {"bare", "Board only", SWITCH("The board alone, with no names, tally or rules", bare)},
    {"sets", "Sets", "N", "How many bags of tokens", AS(COUNT, sets), 1, 200, "1"},
    {"table", "Table", "NAME", "Only this table, as CSV or JSON", AS(TEXT, table)},
    {"booklet", "Booklet", SWITCH("Two pages a side, in order for folding", booklet)},
    {"template", "Own text", "FILE", "A changed copy of the text, in place of ours",
     AS(SOURCE, template)},
    {"part", "Part", "PART", "Only one part: teacher, pupil or answers", AS(CHOICE, part),
     .choices = HANDOUT_PART_NAMES},
    {"variants", "Variants", "N", "How many different pupils' sheets", AS(COUNT, variants), 1, 200},
    {"roster", "Class list", "FILE", "Pupils' names, from a text or CSV file", AS(SOURCE, roster)},
    {"name-columns", "Columns with names", "COLUMNS",
     "The roster's columns that make a name, such as B,C", AS(TEXT, name_columns), 0, 1000},
    {"names", "Names", "TEXT", "In place of a roster: one name a line, exactly as typed",
     AS(TEXT, names), 0, 100000},
    {"duplex", "Double-sided",
     SWITCH("Start each pupil on a fresh sheet when printing both sides", duplex)},
    {"json", "JSON", SWITCH("Print one JSON object a line", json)},
    {"outcome", "Winner only", SWITCH("Find only the winner or the value, and no moves", outcome)},
    {"time-limit", "Time limit", "SECONDS", "Give up after this long (default 60)",
     AS(NUMBER, time_limit_s), 0.001, 1e6, "60"},
    {"games", "Games", "N", "How many games to play (default 1)", AS(COUNT, games), 1, 1e6, "1"},
    {"players", "Players", "A,B", "Each player is random (the default), strong or expert",
     AS(TWO_CHOICES, players), .usual = "random", .choices = SKILL_NAMES},
    {"to", "Form", "FORM", "The form to write: text or json", AS(TEXT, format), .choices = FORMS},
    {"seed", "Seed", "N", "Another number gives other random choices (default 1)", AS(SEED, seed),
     .usual = "1"},
    {"rules", "Rules", "RULES", "A built-in rule set or a file", AS(SOURCE, rule_file),
     .kind = &RULE_FILES},
    {"game", "Which games", "N", "Only game N of each file, or a range such as 2,4-6",
     AS(RANGES, game), 1, 1e8},
    {"partial", "Bad games too", SWITCH("Make a bad game too, up to its last legal move", partial)},
    {"encoding", "Text encoding", "NAME", "How the text was saved, such as windows-1250 or gb18030",
     AS(TEXT, encoding), 0, 60},
    {"format", "Format", "FORMAT", "The kind of file", AS(FORMAT, format)},
    {"paper", "Paper", "PAPER", "a0 to a5, letter, legal, tabloid, WxHmm or WxHin",
     AS(PAPER, paper_size)},
    {"landscape", "Landscape", SWITCH("Turn the paper on its side", landscape)},
    {"dpi", "Resolution", "N", "Pixels to the inch (default 300)", AS(NUMBER, dpi), 10, 2400,
     "300"},
    {"transparent", "Transparent",
     SWITCH("PNG, SVG and WebP: leave the surround see-through", transparent)},
    {"copies", "Copies", "N", "PDF: repeat the pages N times", AS(COUNT, copies), 1, 1000, "1"},
    {"mono", "Black ink",
     SWITCH("Black ink only, with hatching and dashes for colour", paper.mono)},
    {"press", "Print shop", SWITCH("A print shop's PDF: CMYK, with bleed and crop marks", press)},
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
    if (field->kind) {
        return asset_names(field->kind->folder, field->kind->suffix);
    }
    return field->type == FIELD_PAPER ? paper_names() : g_strdupv((GStrv)field->choices);
}
