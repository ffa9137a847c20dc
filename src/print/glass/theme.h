/* How a window looks. templates/themes/cathedral.ini explains every setting. */
#pragma once

#include "base/source.h"
#include "print/glass/tint.h"

#define THEME_DEFAULT "cathedral"

enum {
    THEME_NAME_BYTES = 128,
    THEME_MAX_STEPS = 63,
    /* Six glasses always suffice to keep a planar map's neighbours apart, with no search. */
    THEME_LEAST_REGION_GLASSES = 6,
};

typedef enum {
    PATTERN_NONE,
    PATTERN_RISING,
    PATTERN_DOTS,
    PATTERN_FALLING,
    PATTERN_GRID,
    PATTERN_LEVEL,
    PATTERN_RINGS,
    PATTERN_UPRIGHT,
    PATTERN_COUNT
} Pattern;

typedef enum { BORDER_NONE, BORDER_PEARLS, BORDER_PETALS, BORDER_TILES, BORDER_CHART } BorderStyle;

typedef struct {
    Colour pen;
    GlassSet glass;
    bool dashed; /* a broken inlay, and hollow nodes */
} PlayerLook;

/* Takes the pen `to`, and remakes glass that went with the pen `from` to match. */
void player_look_repen(PlayerLook *look, Colour from, Colour to);

/* Glasses that go well together, by their places in a set. The first is for the outside. */
typedef struct {
    int glasses[GLASS_SET_MAX];
    int count;
} GlassPalette;

/* A plain value: copy it freely. Numbers with no unit run from 0, none, to 1. */
typedef struct {
    char name[THEME_NAME_BYTES];
    char summary[2 * THEME_NAME_BYTES];
    struct {
        Colour colour, stone;
        bool has_stone;
        double glow;
    } wall;
    struct {
        Colour colour;
        double strength, spill, view;
    } light;
    struct {
        double steps; /* shades from darkest to lightest; 1 is flat colour */
        double marbling, ripple, streaks, seeds, shading, flow, contours, hatching;
        double variety, paint;
    } glass;
    struct {
        Colour colour, shine, jewel;
        double width_units, relief, inlay, tint, wander;
    } lead;
    struct {
        BorderStyle style;
        GlassSet glass;
        Colour line;
        double paint;
    } border;
    struct {
        Colour ink, accent;
    } caption;
    PlayerLook players[2];
    GlassSet unowned; /* where regions have owners, for those that are nobody's */
    GlassSet regions; /* where they have none; with no palettes, the first is for the outside */
    GlassPalette palettes[GLASS_SET_MAX]; /* of `regions` */
    int palette_count;
} Theme;

/* A few steps make terraces or flat colour, which are too coarse for a texture or for paint. */
static inline bool theme_is_shaded(const Theme *theme) {
    return theme->glass.steps >= 16;
}

/* Whether the patterns that tell panes apart are rolled into the glass, and not drawn on it. */
static inline bool theme_presses_patterns(const Theme *theme) {
    return theme->glass.hatching > 0 && theme_is_shaded(theme);
}

extern const SourceKind THEME_FILES;

/* Free with g_strfreev. */
GStrv theme_built_in_names(void);

/* A built-in name or a path. */
bool theme_load(const char *name_or_path, Theme *theme, Problem *problem);
bool theme_parse(const Source *source, Theme *theme, Problem *problem);

/* Matches the players' glass and inlay to their pens, given as for tint_parse.
 * Refuses pens that would leave a pane's owner in doubt. */
bool theme_set_pens(Theme *theme, const char *first, const char *second, Problem *problem);

/* The same window in black ink on white, with hatching and dashes in place of colour. */
Theme theme_in_black_ink(const Theme *theme);
