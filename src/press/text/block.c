/* Paragraphs. */
#include "press/text/line.h"

struct TextBlock {
    GPtrArray *lines; /* of TextLine */
};

TextBlock *text_block_new(const TextSpan *spans, int span_count, double width_mm, Align align) {
    TextBlock *block = g_new(TextBlock, 1);
    block->lines = shaper_break_lines(spans, span_count, MAX(width_mm, 0), align);
    return block;
}

void text_block_free(TextBlock *block) {
    if (block) {
        g_ptr_array_unref(block->lines);
        g_free(block);
    }
}

int text_block_line_count(const TextBlock *block) {
    return (int)block->lines->len;
}

double text_block_line_width_mm(const TextBlock *block, int line) {
    return ((const TextLine *)block->lines->pdata[line])->width;
}

void text_block_draw_line(Scene *scene, const TextBlock *block, int line, Vec at) {
    text_line_draw(scene, block->lines->pdata[line], NULL, at, 1);
}
