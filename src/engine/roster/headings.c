#include "engine/roster/headings.h"

#include "base/pattern.h"

#include <string.h>

/* "Student first name" and "Legal surnames" count; "Teacher name" does not. */
#define KEYS(keys)                                                                                 \
    "^((student|pupil|child)s?|legal|preferred|learner|player|member|attendee|(whatis)?your)?"     \
    "(" keys ")s?$"

/* Where the family name is written first, it is listed as the first. */
static const char *const HEADINGS[HEADING_UNKNOWN] = {
    [HEADING_FIRST] = KEYS("(first|given)(name)?|(f|fore|christian|preferred)name|prenom|vorname|"
                           "rufname|voornaam|roepnaam|nombre|nome|imie|forna[mv]n|etunimi|jmeno|"
                           "adı?|vezeteknev|姓"),
    [HEADING_MIDDLE] = KEYS("middle(name|initial)?|mi|segundonombre|отчество"),
    [HEADING_PARTICLE] = KEYS("tussenvoegsel|voorvoegsel|namenszusatz"),
    [HEADING_LAST] = KEYS("(last|family)(name)?|lastinitial|(l|sur|nach|familien)name|nomdefamille|"
                          "achternaam|apellido(1|paterno)?|primerapellido|cognome?|sobrenome|"
                          "apelido|nazwisko|e[ft]terna[mv]n|sukunimi|prijmeni|soyadı?|фамилия|"
                          "keresztnev|名"),
    [HEADING_SECOND_LAST] =
        KEYS("apellido(2|materno)|segundoapellido|surname2|secondsurname|suffix"),
    [HEADING_FULL] = KEYS("(full|display|lastnamefirst|surnamefore|firstandlast)name|lastfirst|"
                          "nom(et)?prenom|nomcomplet|nom(br)?ecompleto|nombreyapellido|"
                          "apellidosynombre|imieinazwisko|adsoyad|adısoyadı|фио|姓名|氏名"),
    [HEADING_NAME] = KEYS("name(of(pupil|student|child))?|nom|naam|na[mv]n|имя|名前|이름|الاسم"),
    [HEADING_PERSON] = KEYS("pupil|student|child(ren)?|learner|player|member|participant|eleve|"
                            "schuler(in)?|alumnoa?|estudiante|alunn?o|leerling|elev|uczen"),
    [HEADING_LEVEL] = KEYS("level|niveau|nivel|livello"),
    [HEADING_CLASS] = KEYS("classe?|klas(s|se|a)?|clase|turma|класс"),
    [HEADING_OTHER] = "parent|guardian|carer|mother|father|contact|teacher|tutor|" KEYS(
        "no|nr|id|number|email(address)?|username|gender|sex|age|dob|house|year|form|reg|group|set|"
        "team|section|grade|mark|score|note|comment|role|school|homeroom|town|city|address|country|"
        "language"),
};

char *heading_key(const char *cell) {
    enum { LONGEST_BYTES = 400 };
    g_autofree char *start = g_utf8_make_valid(cell, (gssize)strnlen(cell, LONGEST_BYTES));
    g_autofree char *apart = g_utf8_normalize(start, -1, G_NORMALIZE_NFKD);
    g_autofree char *bare = pattern_replace("[^\\pL\\pN]+", apart, "");
    g_autofree char *lower = g_utf8_casefold(bare, -1);
    return g_utf8_normalize(lower, -1, G_NORMALIZE_NFC);
}

static HeadingKind kind_of_words(const char *words) {
    g_autofree char *key = heading_key(words);
    HeadingKind kind = 0;
    while (kind < HEADING_UNKNOWN && !pattern_matches(HEADINGS[kind], key)) {
        kind++;
    }
    return kind;
}

/* Words in brackets may say which name it is, as in "Name (first)", or be only a remark. */
HeadingKind heading_kind(const char *cell) {
    const HeadingKind kind = kind_of_words(cell);
    g_auto(GStrv) parts = pattern_groups("^([^([]{3,40})[([](\\pL[^([]{0,40})[])]$", cell);
    if (kind != HEADING_UNKNOWN || !parts) {
        return kind;
    }
    g_autofree char *turned = g_strconcat(parts[2], parts[1], NULL);
    return kind_of_words(kind_of_words(turned) != HEADING_UNKNOWN ? turned : parts[1]);
}

int heading_rank(const char *cell) {
    return pattern_matches("(?i)^(student|pupil|child)", cell) -
           pattern_matches("(?i)\\b(preferred|your)", cell);
}

/* A capital and a full stop are an initial. */
const char *cell_without_list_mark(const char *cell) {
    g_auto(GStrv) mark =
        pattern_groups("^(\\(?([0-9]+([.):]| -)( |(?=\\pL))|([a-z]|[ivx]+)\\. |[A-Za-z]\\) )|"
                       "([-*] )?\\[[ x]\\] |([-*]|[^\\x00-\\x7f\\pL\\pN]) |•)",
                       cell);
    return cell + (mark ? strlen(mark[0]) : 0);
}

bool cell_could_be_name(const char *cell) {
    const char *text = cell_without_list_mark(cell);
    return strlen(text) > 1 && !strpbrk(text, G_CSET_DIGITS "@") && pattern_matches("\\pL", text);
}

/* Words such as "set" and "list" are also surnames, so they need a number or are left out. */
bool text_is_title(const char *text) {
    return pattern_matches(
        "(?i)^(?![0-9]{1,3}\\.?$)[0-9#]|[^:]:( |$)|"
        "\\b(class|roster|register|club|year|group|term|students|pupils|players|maths?|"
        "tournament|"
        "school|primary|elementary|academy|classe|klasse|gruppe|groupe|grupo)\\b|^(boys|girls)$|"
        "\\b(set|room|form|grade|period|table|team|page|klas|groep) ?[0-9]",
        cell_without_list_mark(text));
}

bool text_is_summary(const char *text) {
    return pattern_matches("(?i)^(class |grand |overall "
                           ")?(totals?|average|avg|mean|median|count|points possible|out of|"
                           "maximum|minimum|std\\.? dev|standard deviation|"
                           "(max|maximum|highest|lowest) (points|marks?|score)|"
                           "moyenne|durchschnitt|summe|gemiddelde|promedio)"
                           "( pupils| students| score)?[ :=,]++[0-9#](?-i)(?!.*, \\p{Lu}\\p{Ll})",
                           text);
}
