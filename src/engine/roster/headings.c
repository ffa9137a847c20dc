#include "engine/roster/headings.h"

#include "base/pattern.h"

#include <string.h>

/* Keys, between spaces. Where the family name is written first, it is listed as the first. */
static const char *const HEADINGS[HEADING_UNKNOWN] = {
    [HEADING_FIRST] = " first firstname fname forename given givenname christianname preferredname "
                      "prenom vorname rufname voornaam roepnaam nombre nome imie fornamn fornavn "
                      "etunimi jmeno ad adı vezeteknev 姓 ",
    [HEADING_MIDDLE] = " middle middlename middleinitial mi segundonombre отчество ",
    [HEADING_PARTICLE] = " tussenvoegsel voorvoegsel namenszusatz ",
    [HEADING_LAST] =
        " last lastname lastinitial lname surname family familyname nomdefamille nachname "
        "familienname achternaam apellido apellido1 primerapellido apellidopaterno "
        "cognom cognome sobrenome apelido nazwisko efternamn etternavn efternavn "
        "sukunimi prijmeni soyad soyadı фамилия keresztnev 名 ",
    [HEADING_SECOND_LAST] =
        " apellido2 segundoapellido apellidomaterno surname2 secondsurname suffix ",
    [HEADING_FULL] = " fullname displayname lastnamefirstname lastfirst surnameforename nomprenom "
                     "firstandlastname nometprenom nomcomplet nombrecompleto nombreyapellido "
                     "apellidosynombre nomecompleto imieinazwisko adsoyad adısoyadı фио 姓名 氏名 ",
    [HEADING_NAME] = " name nom naam namn navn nameofpupil nameofstudent nameofchild имя 名前 이름 "
                     "الاسم ",
    [HEADING_PERSON] = " pupil student child children learner player participant eleve schuler "
                       "schulerin alumno alumnoa estudiante aluno alunno leerling elev uczen ",
    [HEADING_LEVEL] = " level niveau nivel livello ",
    [HEADING_CLASS] = " class classe klasse klas klass klasa clase turma класс ",
    [HEADING_OTHER] =
        " no nr id number email emailaddress username gender sex age dob house year "
        "form reg group set team section grade mark score note comment teacher role school "
        "homeroom town city address country language ",
};

char *heading_key(const char *cell) {
    g_autofree char *apart = g_utf8_normalize(cell, -1, G_NORMALIZE_NFKD);
    g_autoptr(GString) key = g_string_new(NULL);
    for (const char *next = apart; *next; next = g_utf8_next_char(next)) {
        if (g_unichar_isalnum(g_utf8_get_char(next))) {
            g_string_append_unichar(key, g_unichar_tolower(g_utf8_get_char(next)));
        }
    }
    return g_utf8_normalize(key->str, -1, G_NORMALIZE_NFC);
}

/* As it stands, or as a plural. */
static bool is_listed(const char *key, const char *list) {
    const int length = (int)strlen(key);
    for (const char *at = list; length > 0 && at[1]; at = strchr(at + 1, ' ')) {
        const int listed = (int)strcspn(at + 1, " ");
        if (strncmp(key, at + 1, (size_t)listed) == 0 &&
            (length == listed || g_str_equal(key + listed, "s"))) {
            return true;
        }
    }
    return false;
}

/* "Student first name", "Pupil's name" and "Legal surname" count; "Teacher name" does not. */
HeadingKind heading_kind(const char *cell) {
    static const char *const PREFIXES[] = {"",      "student", "students",  "pupil",     "pupils",
                                           "child", "childs",  "legal",     "preferred", "learner",
                                           "your",  "player",  "whatisyour"};
    g_autofree char *key = heading_key(cell);
    for (size_t i = 0; *key && i < G_N_ELEMENTS(PREFIXES); i++) {
        for (HeadingKind kind = 0; kind < HEADING_UNKNOWN && g_str_has_prefix(key, PREFIXES[i]);
             kind++) {
            if (is_listed(key + strlen(PREFIXES[i]), HEADINGS[kind])) {
                return kind;
            }
        }
    }
    return HEADING_UNKNOWN;
}

bool heading_is_for_adults(const char *cell) {
    return pattern_matches("(?i)parent|guardian|carer|mother|father|contact|teacher|tutor", cell);
}

bool heading_hints_at_names(const char *cell) {
    return pattern_matches("(?i)^(partner|opponent|initial|(name|pupil|student|player) ?\\d)$",
                           cell);
}

bool heading_could_be_name(const char *cell) {
    g_autofree char *key = heading_key(cell);
    return is_listed(key, " child first given last family player ad adı 姓 名 ");
}

/* A capital and a full stop are an initial. */
const char *cell_without_list_mark(const char *cell) {
    const char *rest = cell + (*cell == '(');
    const size_t digits = strspn(rest, G_CSET_DIGITS);
    const char *sign = rest + (digits > 0 ? digits : g_ascii_isalpha(*rest));
    if (sign > rest && (*sign == ')' || (*sign == '.' && !g_ascii_isupper(*rest)))) {
        const bool joins_on = digits > 0 && g_unichar_isalpha(g_utf8_get_char(sign + 1));
        return sign[1] == ' ' ? sign + 2 : joins_on ? sign + 1 : cell;
    }
    const gunichar first = g_utf8_get_char(cell);
    const bool is_bullet =
        first == '-' || first == '*' || (first > 0x7f && !g_unichar_isalnum(first));
    return is_bullet && *g_utf8_next_char(cell) == ' ' ? g_utf8_next_char(cell) + 1 : cell;
}

bool cell_could_be_name(const char *cell) {
    const char *text = cell_without_list_mark(cell);
    bool has_letter = false;
    for (const char *next = text; *next; next = g_utf8_next_char(next)) {
        has_letter = has_letter || g_unichar_isalpha(g_utf8_get_char(next));
    }
    return has_letter && strlen(text) > 1 && !strpbrk(text, G_CSET_DIGITS "@");
}

/* Words such as "set" and "list" are also surnames, so they need a number or are left out. */
bool text_is_title(const char *text) {
    return pattern_matches(
        "(?i)^(?![0-9]{1,3}\\.?$)[0-9#]|[^:]:( |$)|"
        "\\b(class|roster|register|club|year|group|term|students|pupils|maths?|"
        "school|primary|elementary|academy|classe|klasse|gruppe|groupe|grupo)\\b|^(boys|girls)$|"
        "\\b(set|room|form|grade|period|table|team|page|klas|groep) ?[0-9]",
        cell_without_list_mark(text));
}

bool text_is_summary(const char *text) {
    return pattern_matches(
        "(?i)^(class |grand |overall )?(totals?|average|mean|median|count|points possible|out of|"
        "maximum|minimum|std\\.? dev|standard deviation|"
        "(max|maximum|highest|lowest) (points|marks?|score)|"
        "moyenne|durchschnitt|summe|gemiddelde|promedio)"
        "( pupils| students)?[ :=,]++[0-9][0-9 .,%]*+(pupils|students)?$",
        text);
}
