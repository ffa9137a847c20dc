#include "press/text/text.h"
#include "press/typeset/imposition/imposition.h"
#include "support/printed.h"

static const Paper A5 = {148, 210, false};
static const Paper A4 = {210, 297, false};

/* Its red rises from left to right and its blue from top to bottom, in 10 mm squares. */
static Pages *new_poster(int width_mm, int height_mm) {
    g_autoptr(Scene) scene = scene_new(width_mm, height_mm);
    for (int y = 0; y < height_mm; y += 10) {
        for (int x = 0; x < width_mm; x += 10) {
            scene_fill_rect(scene, (Rect){x, y, 20, 20}, 0, (Colour){x / 400.0, 0, y / 400.0, 1});
        }
    }
    Pages *pages = pages_new("Poster");
    pages_add(pages, scene);
    return pages;
}

static Rect centred_ink(int width_mm, int height_mm) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Pages) poster = new_poster(width_mm, height_mm);
    g_autoptr(Scene) sheet = scene_centred(poster->scenes->pdata[0], A5);
    g_autoptr(Pages) sheets = pages_new_like(poster);
    pages_add(sheets, sheet);
    printed_write(scratch, "a.png", sheets, &(RenderOptions){.dpi = 50.8});
    g_autoptr(Pixels) pixels = pixels_read(scratch, "a.png", 1, 0);
    return pixels_ink_mm(pixels);
}

TEST(a_picture_is_centred_and_shrunk_only_if_it_must_be) {
    Rect small = centred_ink(100, 50);
    assert_float_equal(small.x, 24, 0.5);
    assert_float_equal(small.y, 80, 0.5);
    assert_float_equal(small.width, 100, 0.5);
    Rect large = centred_ink(300, 300);
    assert_float_equal(large.x, PAPER_SAFE_MARGIN_MM, 0.5);
    assert_float_equal(large.height, 132, 0.5);
    assert_float_equal(centred_ink(140, 50).width, 140, 0.5);
    assert_float_equal(centred_ink(148, 210).width, 148, 0.5);
}

/* 310 by 250 mm on A5 is three sheets by two, each 110 by 130 mm with its overlap. */
TEST(tiles_overlap_at_full_size_after_a_map) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Pages) poster = new_poster(310, 250);
    g_autoptr(Pages) sheets = pages_tiled(poster, A5, NULL);
    printed_write(scratch, "a.pdf", sheets, NULL);
    assert_sound_pdf(scratch, "a.pdf");
    assert_int_equal(pdf_page_count(scratch, "a.pdf"), 7);
    g_autofree char *map = pdf_text(scratch, "a.pdf", 1);
    assert_contains(map, "6 sheets, 3 across and 2 down");
    assert_contains(map, "B3");
    g_autofree char *label = pdf_text(scratch, "a.pdf", 6);
    assert_contains(label, "Sheet B2");
    for (int tile = 0; tile < 6; tile++) {
        g_autoptr(Pixels) pixels = pixels_read(scratch, "a.pdf", tile + 2, 50.8);
        int row = tile / 3;
        Colour near = {(tile % 3) * 100 / 400.0, 0, row * 120 / 400.0, 1};
        Colour far = {near.red + 100 / 400.0, 0, near.blue + 120 / 400.0, 1};
        assert_true(colour_difference(pixels_colour_at(pixels, (Vec){21, 42}), near) < 0.01);
        assert_true(colour_difference(pixels_colour_at(pixels, (Vec){127, 168}), far) < 0.01);
        assert_true(pixels_margin_mm(pixels) >= PAPER_SAFE_MARGIN_MM);
        assert_true(pixels_ink_mm(pixels).width > 115); /* the cutting lines stand out */
    }
}

TEST(tiling_has_limits_and_leaves_a_small_picture_whole) {
    g_autoptr(Pages) small = new_poster(130, 190);
    g_autoptr(Pages) single = pages_tiled(small, A5, NULL);
    assert_int_equal(single->scenes->len, 1);
    g_auto(Problem) problem = {0};
    assert_null(pages_tiled(small, (Paper){50, 50, false}, &problem));
    assert_contains(problem.message, "at least 66 mm");
    g_autoptr(Scene) wall = scene_new(4000, 4000);
    pages_add(small, wall);
    assert_null(pages_tiled(small, A5, &problem));
    assert_contains(problem.message, "the most is 400");
}

TEST(a_booklet_reads_in_order_once_folded) {
    g_autoptr(Scratch) scratch = scratch_new();
    Paper half = booklet_page_paper(A4);
    g_autoptr(Pages) pages = pages_new("Rules");
    for (int i = 1; i <= 6; i++) {
        g_autoptr(Scene) page = scene_new(half.width_mm, half.height_mm);
        g_autofree char *number = g_strdup_printf("page%d", i);
        text_draw(page, number, text_style(FONT_BOOK, 20), (Vec){74, 100}, ALIGN_CENTRE);
        pages_add(pages, page);
    }
    g_autoptr(Pages) sides = pages_booklet(pages, A4);
    printed_write(scratch, "a.pdf", sides, NULL);
    assert_int_equal(pdf_page_count(scratch, "a.pdf"), 4);
    assert_float_equal(pdf_page_size_mm(scratch, "a.pdf", 1).x, 297, 0.01);
    assert_runs(scratch, "for x in 0 421; do pdftotext -x $x -W 421 -H 600 a.pdf - | "
                         "tr -d '\\npage' | tr '\\f' ,; echo; done");
    assert_string_equal(scratch->out, ",2,6,4,\n1,,3,5,\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_is_centred_and_shrunk_only_if_it_must_be),
        cmocka_unit_test(tiles_overlap_at_full_size_after_a_map),
        cmocka_unit_test(tiling_has_limits_and_leaves_a_small_picture_whole),
        cmocka_unit_test(a_booklet_reads_in_order_once_folded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
