#include "tests/support/test.h"

#include "common/screen/display_map.h"

TEST(drawing_outside_a_map_does_nothing)
{
    static const struct point outside[] = {{-1, 0}, {0, -1}, {4, 0}, {0, 2}, {4, 1}, {1000, 1000}};
    struct display_map map = {0};
    display_map_reset(&map, 4, 2);
    for (size_t i = 0; i < sizeof outside / sizeof *outside; i++) {
        display_map_put(&map, outside[i], glyph_make('x', COLOUR_RED));
        assert_true(glyph_equal(display_map_get(&map, outside[i]), GLYPH_BLANK));
    }
    display_map_write(&map, (struct point){0, 2}, COLOUR_RED, "below");
    assert_false(display_map_next_changed(&map, &(struct run){0}));
    display_map_free(&map);
}
