/* Every example in the help works. */
#include "cli/help.h"

#include "support/samples.h"

#include <string.h>

TEST(every_example_runs) {
    g_autoptr(Scratch) scratch = scratch_with_samples();
    for (const Recipe *const *command = COMMANDS; *command; command++) {
        g_autoptr(GArray) all = recipe_examples(*command);
        const Usage *examples = &g_array_index(all, Usage, 0);
        assert_true(all->len > 0);
        for (guint i = 0; i < all->len; i++) {
            print_message("leadlight %s\n", examples[i].arguments);
            /* Few pixels save time. The kit is slow even so and the studio never ends, so their own
             * tests run them. */
            const char *quickly = strstr(examples[i].arguments, "--animate") ? " --size 120"
                                  : strstr((*command)->fields, " dpi")       ? " --dpi 40"
                                                                             : "";
            if (!g_strv_contains((const char *[]){"kit", "studio", NULL}, (*command)->name)) {
                assert_runs(scratch, "leadlight %s%s", examples[i].arguments, quickly);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_example_runs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
