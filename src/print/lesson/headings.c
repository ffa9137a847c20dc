/* The headings of a class list, in the words that schools use. */
#include "print/lesson/cells.h"

#include <string.h>

enum { MOST_TITLE_ROWS = 10 };

/* A column headed "Pupil" may hold numbers, so it is the last resort. */
typedef enum { ROLE_FIRST, ROLE_LAST, ROLE_FULL, ROLE_NAME, ROLE_PERSON, ROLE_COUNT } Role;

/* Headings with only their letters, and no accents, between spaces. */
static const char *const HEADINGS[ROLE_COUNT] = {
    [ROLE_FIRST] = " first firstname forename given givenname christianname preferredname prenom "
                   "vorname voornaam nombre nome ",
    [ROLE_LAST] = " last lastname surname family familyname nomdefamille nachname familienname "
                  "achternaam apellido cognome sobrenome ",
    [ROLE_FULL] = " fullname displayname lastnamefirstname lastfirst surnameforename ",
    [ROLE_NAME] = " name nom naam nameofpupil nameofstudent ",
    [ROLE_PERSON] = " pupil student child children learner player eleve schuler alumno leerling "};

static char *letters_of(const char *text) {
    g_autofree char *apart = g_utf8_normalize(text, -1, G_NORMALIZE_NFKD);
    GString *letters = g_string_new(NULL);
    for (const char *next = apart; next && *next; next++) {
        if (g_ascii_isalpha(*next)) {
            g_string_append_c(letters, g_ascii_tolower(*next));
        }
    }
    return g_string_free(letters, FALSE);
}

static bool is_listed(const char *letters, Role role) {
    const int length = (int)strlen(letters) - g_str_has_suffix(letters, "s");
    g_autofree char *singular = g_strdup_printf(" %.*s ", length, letters);
    return strstr(HEADINGS[role], singular) != NULL;
}

/* "Student first name", "Pupil's name" and "Legal surname" count; "Teacher name" does not. */
static Role role_of(const char *heading) {
    static const char *const PREFIXES[] = {"",      "student", "students", "pupil",     "pupils",
                                           "child", "childs",  "legal",    "preferred", "learner"};
    if (!*heading || strpbrk(heading, G_CSET_DIGITS)) {
        return ROLE_COUNT;
    }
    g_autofree char *letters = letters_of(heading);
    for (size_t i = 0; i < G_N_ELEMENTS(PREFIXES); i++) {
        for (Role role = 0; role < ROLE_COUNT && g_str_has_prefix(letters, PREFIXES[i]); role++) {
            if (is_listed(letters + strlen(PREFIXES[i]), role)) {
                return role;
            }
        }
    }
    return ROLE_COUNT;
}

/* Beside a first name, "Name" is the surname; and beside a surname, the first name. */
static void choose_columns(const int *found, NameColumns *columns) {
    columns->first = found[ROLE_FIRST];
    columns->last = found[ROLE_LAST];
    if (columns->first != NO_COLUMN && columns->last != NO_COLUMN) {
        return;
    }
    if (found[ROLE_FULL] != NO_COLUMN) {
        columns->first = found[ROLE_FULL];
        columns->last = NO_COLUMN;
    } else if (columns->first != NO_COLUMN) {
        columns->last = found[ROLE_NAME];
    } else {
        columns->first = found[found[ROLE_NAME] != NO_COLUMN ? ROLE_NAME : ROLE_PERSON];
    }
}

/* Higher for a likelier row of headings. A child may be called Child or Last, so such a word alone
 * counts only at the very top left. */
static int heading_score(const GArray *rows, guint index, NameColumns *columns) {
    const CellRow *row = &g_array_index(rows, CellRow, index);
    int found[ROLE_COUNT + 1] = {NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN};
    int kinds = 0;
    for (int column = (int)row->cells->len - 1; column >= 0; column--) {
        const Role role = role_of(row_cell(row, column));
        kinds += role != ROLE_COUNT && found[role] == NO_COLUMN;
        found[role] = column;
    }
    choose_columns(found, columns);
    g_autofree char *word = letters_of(row_cell(row, MAX(columns->first, columns->last)));
    const bool could_be_surname = g_str_equal(word, "child") || g_str_equal(word, "childs") ||
                                  g_str_equal(word, "last") || g_str_equal(word, "player");
    const bool is_sure = kinds > 1 || !could_be_surname || (index == 0 && columns->first == 0);
    return kinds > 0 && is_sure ? 2 * kinds + (row_width(row) > 1) : 0;
}

/* The likeliest row, so that a title such as "Pupils" is not taken for the headings below it. */
bool headings_find(const GArray *rows, NameColumns *columns) {
    int best = 0;
    for (guint i = 0; i < MIN(rows->len, MOST_TITLE_ROWS); i++) {
        NameColumns trial = {.top_row = i + 1};
        const int score = heading_score(rows, i, &trial);
        if (score > 0 && score >= best) {
            best = score;
            *columns = trial;
        }
    }
    return best > 0;
}
