#include "scan/skeleton.h"
#include "support/test.h"

TEST(a_wide_patch_of_ink_is_not_a_thicket_of_forks) {
    enum { SIDE = 200, MARGIN = 10 };
    g_autoptr(Plane) mask = plane_new(SIDE, SIDE);
    g_autoptr(Pixmap) flat = pixmap_new(SIDE, SIDE);
    for (int y = MARGIN; y < SIDE - MARGIN; y++) {
        for (int x = MARGIN; x < SIDE - MARGIN; x++) {
            plane_set(mask, x, y, UINT8_MAX);
        }
    }
    g_autoptr(Skeleton) skeleton = skeleton_new(mask, flat, mask);
    assert_in_range(skeleton->traces->len, 1, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wide_patch_of_ink_is_not_a_thicket_of_forks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
