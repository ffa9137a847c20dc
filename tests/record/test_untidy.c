/* Records as teachers, pupils and clubs type them, each beside the tidy record that it means. */
#include "support/test.h"

#include "engine/club/standings.h"
#include "engine/record/writer.h"
#include "support/records.h"

#include <string.h>

#define QUICK "Game: Lacuna\nRules: quick\n"
#define SPROUTS "Game: Sprouts\n"
#define NAMES "First: Ada Li\nSecond: Ben\n"
#define THREE_ONE "B E H\nB E\nB E /2\n"

static GPtrArray *games_in(const char *text) {
    return replayed_games(text, strlen(text));
}

/* Every game must be legal and unqueried. Notes are left out. */
static char *meaning_of(const char *text) {
    g_autoptr(GPtrArray) games = games_in(text);
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < games->len; i++) {
        Record *record = games->pdata[i];
        if (!record_is_legal(record) || record->warnings->len > 0) {
            fail_msg("%s\n%s", text, record_verdict_json(record));
        }
        g_array_set_size(record->headers.notes, 0);
        g_autofree char *written = record_to_notation(record);
        g_string_append(all, written);
    }
    return g_string_free(all, FALSE);
}

static void assert_alike(const char *const pairs[][2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_autofree char *untidy = meaning_of(pairs[i][0]);
        g_autofree char *tidy = meaning_of(pairs[i][1]);
        g_autofree char *again = meaning_of(untidy);
        assert_string_equal(untidy, tidy);
        assert_string_equal(again, tidy);
    }
}

TEST(plain_notes_and_shared_rows_are_understood) {
    const char *const pairs[][2] = {
        {QUICK "Red: Ada Li\nBlue: Ben", QUICK NAMES},
        {QUICK "Player 1: Ada Li\nplayer two: Ben", QUICK NAMES},
        {QUICK "Player 1: Ada Li\nPlayer 2: Ben\nRed: Ada Li\nBlue: Ben", QUICK NAMES},
        {QUICK "Players: Ada Li vs. Ben", QUICK NAMES},
        {QUICK NAMES "Red: ada li\nPlayers: Ben & Ada Li", QUICK NAMES},
        {SPROUTS "Variant: Misère\n1(2)1\nFirst: Cy\n1(3)2", "1- 1(2)1\n2- (Cy - ) 1(3)2"},
        {"Game: Lacuna\nBag: 2x1 3x1\nA M\nB C D", "Game: Lacuna\nTokens: 2x1 3x1\nA M\nB C D"},
        {"Game: Lacuna  Rules: quick\nFirst: Ada Li Second: Ben\nDate:   Event:", QUICK NAMES},
        {"Game:;Lacuna;Rules:;quick\nFirst:;Ada Li;;Second:;Ben", QUICK NAMES},
        {QUICK "\"First\",\"Ada Li\",\"Second\",\"Ben\"", QUICK NAMES},
        {QUICK "First, Ada Li, Second, Ben", QUICK NAMES},
        {QUICK "First: Ada Li / Second: Ben", QUICK NAMES},
        {QUICK "First = Ada Li   Second = Ben", QUICK NAMES},
        {QUICK "First: Ada Li Date: May\nSecond: Ben Event: Cup",
         QUICK NAMES "Date: May\nEvent: Cup"},
        {QUICK "First (red): Ada Li\nBlue player: Ben", QUICK NAMES},
        {SPROUTS "Red (pen): Bic\nWinner (last week): Ben\n1(3)2", "2+ 1(3)2"},
        {"Game: Lacuna\nEvent: Quick games night\nTokens: any\nA B",
         "Game: Lacuna\nEvent: Quick games night\nRules: standard\nTokens: any\nA B"},
        {QUICK "Turn,Anchors,Comment\n1,A D,good move\n2,E G,h", QUICK "A D\nE G"},
        {"Game: Sprouts\nCrosses: 3\nPace: slow\n1(3)2", "2+ 1(3)2"},
        {SPROUTS "Move,From,,New spot,To\n1,1,,4,2", "3+ 1(4)2"},
        {QUICK "Red: Ada Li\tBlue: Ben", QUICK NAMES},
        {QUICK "Turn,Ada Li,Ben\n1,B E H,B E\n2,B E /2,", QUICK NAMES THREE_ONE},
        {SPROUTS "Move  Red     Blue\n1.    1(4)2   1(5)3\n2.    2(6)3", "3+ 1(4)2 1(5)3 2(6)3"},
        {QUICK "1. B E H!\n2. B E ?!\n3. B E /2??", QUICK THREE_ONE},
        {"3+ 1(4)2! 1(5)2[3]!? 3(6)3 ?", "3+ 1(4)2 1(5)2[3] 3(6)3"},
    };
    assert_alike(pairs, G_N_ELEMENTS(pairs));
}

TEST(a_blank_scoresheet_reads_cell_by_cell) {
    const char *const pairs[][2] = {
        {QUICK "Turn,Drew,Anchors,/n\n1.,\"2,3\",B E H,/\n2.,[ ],B E,\n3.,,B E,2\n4.,[ ],,/\n"
               "Result:,,\"the first player’s score, a dash, then the second’s\"",
         QUICK "[2 3] " THREE_ONE},
        {QUICK "Turn;Drew;Anchors;/n;Turn;Drew;Anchors;/n\n1;;B,E,H;;3;;B E;2\n2;;B E;;4;;;\nend",
         QUICK THREE_ONE "end"},
        {SPROUTS
         "Move,From,\"New spot, @\",To,List\n1,1,-5,2,[ ]\n2,1,(6),2,\"3,4\"\n"
         "3,5,7@3,6,3\n4,,-8,,\nResult:,II,\"I if the first player won, II if the second did\"",
         "4+ 1(5)2 1(6)2[3,4] 5(7@3)6[3] II"},
        {"Game:,Brussels Sprouts,Rules:,brussels,Crosses:,2\n"
         "Move,From arm,New,To arm,On the left\n1.,1a,-3,2a,[ ]\n2.,,-4,,",
         "Game: Brussels Sprouts\nCrosses: 2\n1a(3)2a"},
    };
    assert_alike(pairs, G_N_ELEMENTS(pairs));
}

TEST(results_read_in_words_and_games_with_no_moves_stand_apart) {
    const char *const pairs[][2] = {
        {QUICK NAMES THREE_ONE "Result: Ada Li won 3–1", QUICK NAMES THREE_ONE "end"},
        {QUICK NAMES THREE_ONE "Result: Ada wins", QUICK NAMES THREE_ONE "end"},
        {QUICK NAMES THREE_ONE "Result: Ben resigned", QUICK NAMES THREE_ONE "resign"},
        {QUICK NAMES "Result: Ben won 3-2 (reported, not checked)", QUICK NAMES "Result: 2-3"},
        {SPROUTS NAMES "1(2)1 1(3)2\nResult: Ben won in 2 moves", SPROUTS NAMES "1(2)1 1(3)2"},
        {SPROUTS "Second: Ng, Bo\nResult: Ng won", SPROUTS "Second: Ng, Bo\nResult: II"},
        {SPROUTS NAMES "Result: 0-1", SPROUTS NAMES "Result: II"},
        {SPROUTS NAMES "Winner: Ben", SPROUTS NAMES "Result: II"},
        {SPROUTS NAMES "Result: Ada forfeits", SPROUTS NAMES "Result: II by forfeit"},
        {SPROUTS "First: BYE\nSecond: Cy", SPROUTS "First: BYE\nSecond: Cy\nResult: bye"},
        {SPROUTS NAMES "\nDate: May\nFirst: Cy\nSecond: Di\n1(2)1\n" NAMES "Result: I",
         SPROUTS NAMES SPROUTS "Date: May\nFirst: Cy\nSecond: Di\n1(2)1\n" SPROUTS
                               "Date: May\n" NAMES "Result: I"},
        {QUICK "First,Second,Result\nAda Li,Ben,3 to 1\nBen,Ada Li,\nCy,Di,draw",
         QUICK NAMES "Result: 3-1\n" QUICK "First: Ben\nSecond: Ada Li\n" QUICK
                     "First: Cy\nSecond: Di\nResult: tie"},
        {SPROUTS "No,First,Second,Result\n1,Cy,,bye\n2,,Di,bye\n3,Ed,,\n4,Ada Li,Ben,I",
         SPROUTS "First: Cy\nResult: bye\n" SPROUTS "Second: Di\nResult: bye\n" SPROUTS
                 "First: Ed\n" SPROUTS NAMES "Result: I"},
        {QUICK "Result,Second,First\n3 to 1,Ben,Ada Li", QUICK NAMES "Result: 3-1"},
        {QUICK "First,Result,Second\nAda Li,3 to 1,Ben", QUICK NAMES "Result: 3-1"},
        {QUICK "First,v,Second,Result\nAda Li,v,Ben,3 to 1", QUICK NAMES "Result: 3-1"},
        {QUICK "First,Second,Result\nAda Li,Ben,3,1", QUICK NAMES "Result: 3-1"},
        {QUICK "No,First,Second,Result\n1,Ada Li,Ben,3-1\n2,,,\n3,,,", QUICK NAMES "Result: 3-1"},
        {QUICK "First,Second,Result,Notes\nAda Li,Ben,3-1,close; fun", QUICK NAMES "Result: 3-1"},
        {QUICK "Turn,Anchors,Comment\n1,A D,bold; risky", QUICK "A D"},
        {QUICK "Spring cup,,\nFirst,Second,Result\nAda Li,Ben,3 to 1", QUICK NAMES "Result: 3-1"},
        {QUICK "First,Ada Li,Second,Ben,Result,3 to 1", QUICK NAMES "Result: 3-1"},
        {QUICK "First,Second,Score,Winner\nAda Li,Ben,3-1,Ada Li", QUICK NAMES "Result: 3-1"},
        {QUICK "Red: Cy\nBlue: Di\nRed: Ada Li\nBlue: Ben\nA D",
         QUICK "First: Cy\nSecond: Di\n" QUICK NAMES "A D"},
        {"3+ (Ng, Bo* - Li, Ada, Cup) 1(4)2",
         SPROUTS "First: Ng, Bo\nSecond: Li, Ada\nEvent: Cup\n1(4)2"},
        {"3+ (Jo-Ann v Bo, Year 7 - final) 1(4)2",
         SPROUTS "First: Jo-Ann\nSecond: Bo\nEvent: Year 7 - final\n1(4)2"},
        {"3+ (Jo-Ann–Bo) 1(4)2", "3+ (Jo-Ann - Bo) 1(4)2"},
    };
    assert_alike(pairs, G_N_ELEMENTS(pairs));
}

TEST(a_doubt_is_named_and_is_never_an_error) {
    const char *const table[][2] = {
        {SPROUTS "Rules: normal\nRule set: misere\n1(2)1 1(3)2", "Rule set"},
        {SPROUTS "Rule set: misere\n1(2)1 1(3)2\nResult: II", "Rule set"},
        {"Game: Lacuna\nRule set: quick\nA X", "Rule set"},
        {QUICK "Bag: 2x1\nA D\nB C", "Tokens:"},
        {QUICK NAMES THREE_ONE "end\nWinner: Ben", "Ada Li won"},
        {QUICK NAMES THREE_ONE "Score: 3-1", "Result:"},
        {QUICK THREE_ONE "Result: 3-1", "\"end\""},
        {"Game: Lacuna\n" NAMES "Result: 999 to 0", "at most"},
        {"Game: Lacuna\nTokens: 2x1 3x1\n" NAMES "Score: 3-2", "4 at most"},
        {QUICK NAMES "Result: Ada 1-3", "win by 3 to 1"},
        {QUICK "Player: Ada\nPlayer: Ben", "First:"},
        {QUICK "Players: Ada, Ben, Cy", "First:"},
        {"Year 8 misère cup\n" SPROUTS "1(2)1", "sets no rules"},
        {SPROUTS "Event: Misère night\n1(2)1", "sets no rules"},
        {SPROUTS "Format: misere\n1(2)1", "Rules:"},
        {SPROUTS NAMES "1(2)1 1(3)2\nWho won: Ada Li", "Ben won"},
        {QUICK NAMES "Winner: Ben\nScore: 3-1", "Score: 3-1"},
        {QUICK "First: Ada v Ben", "a line of its own"},
        {QUICK "First: Ada   Referee: Ms Li", "a line of its own"},
        {QUICK "Table: 4   First: Ada", "a line of its own"},
        {QUICK NAMES "Turn,Ben,Ada Li\n1,A D,E G", "Player 1: Ben"},
        {QUICK "Turn,Ada,Ben\n1,A D,\n2,E G,H J", "two moves"},
        {QUICK "1. A B    C D", "two moves"},
        {QUICK "1,A B,C D", "two moves"},
        {"3+ (Jo-Ann-Bo) 1(4)2", "hyphen"},
        {"3+ (Jo - Ann Li - Bo) 1(4)2", "hyphen"},
        {SPROUTS "Last move: loses\n1(2)1", "Rules:"},
        {SPROUTS "First: Ada\nSecond:\nFirst:\nSecond: Di", "another game"},
        {SPROUTS NAMES "First:\nSecond:\n1(2)1", "another game"},
        {"3+ (Maths club, Ada - Ben) 1(4)2", "comma"},
        {"{'game': 'lacuna', 'id': 123456789012345678901234}", "quotes"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
        g_autoptr(Record) record = replayed(table[i][0]);
        assert_legal(record);
        assert_true(record->warnings->len > 0);
        assert_contains(g_array_index(record->warnings, Problem, 0).message, table[i][1]);
    }
}

TEST(common_slips_get_a_hint) {
    const Verdict table[] = {
        {QUICK "G H 1", PROBLEM_SYNTAX, 1, "the letter I"},
        {QUICK "[34] A B C", PROBLEM_NO_TOKEN, 1, "[3 4]"},
        {QUICK "1. 2 3 A B C", PROBLEM_SYNTAX, 1, "square brackets"},
        {QUICK "A D ?", PROBLEM_SYNTAX, 1, NULL},
        {QUICK "no!", PROBLEM_SYNTAX, 1, NULL},
        {SPROUTS "Spots: 3\n1-4-2", PROBLEM_SYNTAX, 1, "as 1(4)2"},
        {"3+ 1(4)2 1-0", PROBLEM_SYNTAX, 2, "Result:"},
        {SPROUTS NAMES "Result: Cy won", PROBLEM_SYNTAX, 0, "one of the two players"},
        {SPROUTS NAMES "Result: draw", PROBLEM_SYNTAX, 0, NULL},
        {QUICK NAMES THREE_ONE "Result: Ben won", PROBLEM_WRONG_RESULT, 0, "Ada Li won"},
    };
    assert_verdicts(table);
}

TEST(a_bare_closing_move_separates_nothing) {
    const char *const pairs[][2] = {
        {"7+ 1(8)2 1(9)8 2(10)3", "7+ 1(8)2 1(9)8[2-7] 2(10)3"},
    };
    assert_alike(pairs, G_N_ELEMENTS(pairs));
    const char *const texts[] = {"7+ 1(8)2 1(9)8", "7+ 1(8)2 8(9)1", "7+ 1(8)2 1(9)8 2(10)9"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Record) record = replayed(texts[i]);
        const PlanarMap *map = record->game->map;
        const FaceId outside = planar_corner_face(map, planar_first_corner(map, 2));
        assert_true(planar_corner_in_face(map, 1, outside, NULL));
        assert_int_equal(record->warnings->len, 0);
    }
}

TEST(standings_count_reports_and_join_spellings) {
    g_autoptr(GPtrArray) games = games_in(
        QUICK "First,Second,Result\nMia O'Neil,Zoë,5 to 2\nZoe,mia  O’Neil,double forfeit\n"
              "Mia O'Neil,bye,\nCy,Di,\n");
    g_autoptr(Club) club = club_new();
    for (guint i = 0; i < games->len; i++) {
        club_add(club, games->pdata[i]);
    }
    g_autoptr(GArray) standings = club_standings(club);
    assert_int_equal(standings->len, 3);
    const Standing *mia = &g_array_index(standings, Standing, 0);
    assert_int_equal(mia->won, 2);
    assert_int_equal(mia->lost, 1);
    assert_int_equal(mia->score_for, 5);
    assert_int_equal(club->doubts->len, 1);
    g_autofree char *verdict = record_verdict_json(games->pdata[2]);
    assert_contains(verdict, "\"reported\"");
}

TEST(a_long_id_and_a_header_within_a_header_survive_writing) {
    g_autoptr(Record) record =
        replayed("{'game': 'lacuna', 'id': 1766650000123456789, 'first': 'Al  Second: Bo', "
                 "'date': 'x Event = y'}");
    g_autofree char *text = record_to_notation(record);
    assert_contains(text, "id: 1766650000123456789\n");
    g_autoptr(Record) again = replayed(text);
    assert_string_equal(again->headers.first, "Al  Second: Bo");
    assert_string_equal(again->headers.date, "x Event = y");
}

TEST(a_flood_is_refused_before_it_is_parsed) {
    g_autoptr(GString) text = g_string_new("{'game': 'lacuna', 'x': [");
    for (int i = 0; i < 500001; i++) {
        g_string_append(text, "[],");
    }
    g_autoptr(Record) lists = replayed(g_string_append(text, "?]}")->str);
    assert_int_equal(lists->error.code, PROBLEM_LIMIT);
    g_autofree char *endless = g_strnfill(5 << 20, '\n');
    g_autoptr(Record) blank = replayed(endless);
    assert_contains(blank->error.message, "shows no end");
}

TEST(an_assumed_encoding_is_noticed_once_and_a_named_one_is_used) {
    static const char BYTES[] = "\xa3ucja\n\xa3ukasz\n";
    for (guint named = 0; named < 2; named++) {
        g_autoptr(LineReader) reader = line_reader_from_bytes("list", BYTES, strlen(BYTES));
        assert_true(!named || line_reader_set_charset(reader, "windows-1250", NULL));
        g_autoptr(GArray) doubts = problem_list_new();
        for (Line line; line_reader_next(reader, &line, NULL);) {
            assert_true(g_str_has_prefix(line.text, named ? "Ł" : "£"));
            line_reader_take_doubt(reader, doubts);
        }
        assert_int_equal(doubts->len, !named);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_notes_and_shared_rows_are_understood),
        cmocka_unit_test(a_blank_scoresheet_reads_cell_by_cell),
        cmocka_unit_test(results_read_in_words_and_games_with_no_moves_stand_apart),
        cmocka_unit_test(a_doubt_is_named_and_is_never_an_error),
        cmocka_unit_test(common_slips_get_a_hint),
        cmocka_unit_test(a_bare_closing_move_separates_nothing),
        cmocka_unit_test(standings_count_reports_and_join_spellings),
        cmocka_unit_test(a_long_id_and_a_header_within_a_header_survive_writing),
        cmocka_unit_test(a_flood_is_refused_before_it_is_parsed),
        cmocka_unit_test(an_assumed_encoding_is_noticed_once_and_a_named_one_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
