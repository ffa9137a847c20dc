/* Private to render/: the glyphs that one file uses, each traced once. Threads may share them. */
#pragma once

#include "press/scene/glyphs.h"

typedef struct Fonts Fonts;

Fonts *fonts_new(void);
void fonts_free(Fonts *fonts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fonts, fonts_free)

/* A glyph's outline, in ems. The same glyph is the same path, which lasts as long as the fonts. */
const Path *fonts_outline(Fonts *fonts, Typeface face, unsigned glyph);
