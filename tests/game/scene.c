#include "scene.h"

#include "common/memory.h"
#include "common/screen/printout.h"
#include "game/check.h"
#include "game/perception/item_knowledge.h"
#include "game/rules/characters/monster.h"
#include "game/rules/items/floor.h"
#include "game/rules/items/item.h"
#include "game/rules/items/pack.h"
#include "game/rules/world/arrival.h"
#include "game/rules/world/discovery.h"
#include "game/rules/world/traps.h"

enum { TOUGH = 5000, MOST_TRIES = 400 };

static void release(void *thing)
{
    struct scene *scene = thing;
    game_free(scene->game);
    screen_free(&scene->screen);
    buffer_free(&scene->said);
    free(scene);
}

const struct dungeon *scene_dungeon(const char *name)
{
    static struct dungeon *dungeons[3];
    struct dungeon **kept = dungeons;
    while (strcmp(name, dungeon_builtin_name((int)(kept - dungeons))) != 0)
        kept++;
    if (!*kept)
        *kept = dungeon_builtin(name);
    return *kept;
}

struct scene *scene_start(const char *dungeon, struct game_setup setup)
{
    struct scene *scene = memory_alloc(sizeof *scene);
    test_defer(release, scene);
    setup.name = "Ada";
    setup.dungeon = setup.dungeon ? setup.dungeon : scene_dungeon(dungeon);
    scene->game = game_new(&setup);
    scene->hero = scene->game->heroes;
    scene->body = &scene->hero->body;
    game_draw(scene->game, 0, &scene->screen);
    return scene;
}

static void release_dungeon(void *dungeon)
{
    dungeon_free(dungeon);
}

struct scene *scene_planned(const char *plan, struct game_setup setup)
{
    struct problem problem;
    struct dungeon *dungeon = dungeon_parse("test", "test.plan", bytes_of(plan), &game_vocabulary, &problem);
    if (dungeon)
        test_defer(release_dungeon, dungeon);
    if (!dungeon || !dungeon_verify(dungeon, &problem))
        FAIL("%s", problem.text);
    setup.dungeon = dungeon;
    return scene_start(NULL, setup);
}

struct picture {
    int width, height;
    const char *rows[LEVEL_MAX_HEIGHT];
};

static struct picture read_picture(const char *text)
{
    struct picture picture = {0};
    for (; *text; text = strchr(text, '\n') + 1) {
        picture.width = int_max(picture.width, (int)strcspn(text, "\n"));
        picture.rows[picture.height++] = text;
    }
    return picture;
}

static char drawn_at(const struct picture *picture, struct point at)
{
    if (at.y < 0 || at.y >= picture->height || at.x < 0 || at.x >= (int)strcspn(picture->rows[at.y], "\n"))
        return ' ';
    return picture->rows[at.y][at.x];
}

static bool is_beside(const struct picture *picture, struct point at, const char *glyphs)
{
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2)
        if (strchr(glyphs, drawn_at(picture, point_step(at, way))))
            return true;
    return false;
}

static struct space space_drawn(const struct picture *picture, struct point at)
{
    switch (drawn_at(picture, at)) {
    case ' ': return (struct space){TERRAIN_ROCK};
    case '-': return (struct space){TERRAIN_WALL_HORIZONTAL};
    case '|': return (struct space){TERRAIN_WALL_VERTICAL};
    case '+': return (struct space){TERRAIN_DOOR};
    case '#': return (struct space){TERRAIN_HALLWAY};
    case '%': return (struct space){TERRAIN_STAIRS};
    case '&': return (struct space){TERRAIN_DOOR, TERRAIN_WALL_VERTICAL, .flags = SPACE_HIDDEN};
    case '~': return (struct space){TERRAIN_HALLWAY, TERRAIN_ROCK, .flags = SPACE_HIDDEN};
    case '.':
    case '_': return (struct space){TERRAIN_FLOOR};
    default:
        return (struct space){!is_beside(picture, at, "._") && is_beside(picture, at, "# ") ? TERRAIN_HALLWAY
                                                                                            : TERRAIN_FLOOR};
    }
}

static void fill_room(struct level *level, const struct picture *picture, struct point at, int room)
{
    struct space *space = level_contains(level, at) ? level_space(level, at) : NULL;
    if (!space || space->room || (space->terrain != TERRAIN_FLOOR && space->terrain != TERRAIN_STAIRS))
        return;
    space->room = (uint8_t)room;
    level->rooms[room].dark |= drawn_at(picture, at) == '_';
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way += 2)
        fill_room(level, picture, point_step(at, way), room);
}

static struct level *build_level(const struct picture *picture)
{
    /* A picture with no stairs has them far out in the rock, where nobody looks. */
    struct level *level = level_new(picture->width + 2, picture->height, 1);
    level->stairs.x = level->width - 1;
    int suite = level_add_suite(level, (struct suite){.flooring = glyph_make(GLYPH_FLOOR, COLOUR_GREY)});
    for (struct point at = {0, 0}; at.y < level->height; at.y++)
        for (at.x = 0; at.x < level->width; at.x++)
            *level_space(level, at) = space_drawn(picture, at);
    for (struct point at = {0, 0}; at.y < level->height; at.y++)
        for (at.x = 0; at.x < level->width; at.x++)
            if (level_space(level, at)->terrain == TERRAIN_FLOOR && !level_space(level, at)->room)
                fill_room(level, picture, at,
                          level_add_room(level, (struct room){map_bounds(level), false, (uint8_t)suite}));
    return level;
}

static void add_thing(struct game *game, char glyph, struct point at)
{
    enum { GOLD = 10 };
    if (glyph == '@')
        game->heroes->body.at = at;
    if (glyph == '%')
        game->level->stairs = at;
    if (glyph == '^')
        trap_add(game, at);
    enum monster_id kind = 0;
    while (kind < MONSTER_KIND_COUNT && glyph != monster_kinds[kind].letter)
        kind++;
    if (kind < MONSTER_KIND_COUNT)
        monster_add(game, &game->rng, kind, at);
    for (enum category category = 0; category < CATEGORY_COUNT; category++)
        if (glyph == item_categories[category].glyph)
            floor_put(game, item_make(game, category, 0, category == CATEGORY_GOLD ? GOLD : 1), at);
}

struct scene *scene_build_seeded(const char *picture, int seed)
{
    struct scene *scene = scene_start("classic", (struct game_setup){.seed = (uint64_t)seed});
    struct game *game = scene->game;
    struct picture drawn = read_picture(picture);
    arrival_clear_level(game);
    game->level = build_level(&drawn);
    game->wanderer_clock = NUMBER_LIMIT;
    game->heroes->body.at = (struct point){-2, -2};
    for (struct point at = {0, 0}; at.y < drawn.height; at.y++)
        for (at.x = 0; at.x < drawn.width; at.x++)
            add_thing(game, drawn_at(&drawn, at), at);
    scene_refresh(scene);
    return scene;
}

struct scene *scene_build(const char *picture)
{
    return scene_build_seeded(picture, 1);
}

void scene_refresh(struct scene *scene)
{
    discovery_refresh(scene->game, scene->hero);
    game_draw(scene->game, 0, &scene->screen);
}

static const char *keep(struct buffer *buffer)
{
    char *text = buffer_take_text(buffer);
    test_defer(free, text);
    return text;
}

static const char *printed(const struct screen *screen)
{
    struct buffer out = {0};
    printout_screen(&out, screen, CHARSET_ASCII);
    return keep(&out);
}

void scene_press_chord(struct scene *scene, struct chord chord)
{
    screen_settle(&scene->screen);
    scene->reply = game_press(scene->game, 0, chord, false);
    game_redraw(scene->game, 0, &scene->screen);

    struct problem problem;
    if (!game_check(scene->game, &problem))
        FAIL("%s\n%s", problem.text, printed(&scene->screen));
    struct screen whole = {0};
    game_draw(scene->game, 0, &whole);
    if (!screen_equal(&scene->screen, &whole))
        FAIL("Redrawn:\n%s\nDrawn afresh:\n%s", printed(&scene->screen), printed(&whole));
    screen_free(&whole);

    for (int i = 0; i < scene->screen.message_count; i++)
        if (scene->screen.messages[i].step == scene->screen.step)
            buffer_printf(&scene->said, "%s\n", scene->screen.messages[i].text);
}

void scene_press(struct scene *scene, const char *keys)
{
    struct bytes script = bytes_of(keys);
    scene->said.size = 0;
    for (struct chord chord; chord_take(&script, &chord);)
        scene_press_chord(scene, chord);
    REQUIRE(script.size == 0);
}

void scene_press_until(struct scene *scene, const char *keys, const char *news)
{
    for (int try = 0; try < MOST_TRIES; try++) {
        scene->body->hit_points = scene->body->max_hit_points;
        scene_refresh(scene);
        scene_press(scene, keys);
        if (strstr(scene_said(scene), news))
            return;
    }
    FAIL("Never heard \"%s\":\n%s", news, printed(&scene->screen));
}

static struct item item_named(const char *name)
{
    struct item item = {.count = 1};
    if (!item_kind_find(name, &item.category, &item.kind))
        FAIL("No item is called \"%s\".", name);
    return item;
}

static struct item make_named(struct scene *scene, const char *name)
{
    enum { CHARGES = 5 };
    struct item named = item_named(name), item = item_make(scene->game, named.category, named.kind, 1);
    item.charges = item.category == CATEGORY_WAND ? CHARGES : 0;
    return item;
}

struct item *scene_give(struct scene *scene, const char *name)
{
    struct item *item = pack_add(scene->game, scene->hero, make_named(scene, name));
    scene_refresh(scene);
    return item;
}

void scene_use(struct scene *scene, char command, const char *name, const char *more)
{
    scene_press(scene, test_format("%c%c%s", command, scene_give(scene, name)->letter, more));
}

struct item *scene_lay(struct scene *scene, const char *name, int x, int y)
{
    floor_put(scene->game, make_named(scene, name), (struct point){x, y});
    scene_refresh(scene);
    return floor_item_at(scene->game, (struct point){x, y});
}

bool scene_knows(const struct scene *scene, const char *name)
{
    struct item item = item_named(name);
    return item_kind_is_known(scene->game, &item);
}

struct character *scene_find(const struct scene *scene, char letter)
{
    for (int i = 0; i < scene->game->monster_count; i++)
        if (monster_kinds[scene->game->monsters[i]->kind].letter == letter)
            return scene->game->monsters[i];
    return NULL;
}

struct character *scene_monster(const struct scene *scene, char letter)
{
    struct character *monster = scene_find(scene, letter);
    if (!monster)
        FAIL("There is no %c:\n%s", letter, printed(&scene->screen));
    return monster;
}

void scene_toughen(struct scene *scene, struct character *who)
{
    who->hit_points = who->max_hit_points = TOUGH;
    scene_refresh(scene);
}

struct character *scene_dummy(struct scene *scene, char letter)
{
    struct character *monster = scene_monster(scene, letter);
    monster->ai.inertia = 100;
    monster->ai.aggression = 0;
    return monster;
}

void scene_set_armour(struct scene *scene, int plus)
{
    pack_equipped(scene->hero, SLOT_ARMOUR)->plus = plus;
    scene_refresh(scene);
}

const char *scene_said(struct scene *scene)
{
    return buffer_text(&scene->said);
}

const char *scene_map(const struct scene *scene)
{
    struct buffer out = {0};
    printout_map(&out, &scene->screen.map, CHARSET_ASCII);
    return keep(&out);
}

const char *scene_status(const struct scene *scene)
{
    struct buffer out = {0};
    printout_status(&out, &scene->screen.status, CHARSET_ASCII);
    return keep(&out);
}

const char *scene_panel(const struct scene *scene)
{
    struct buffer out = {0};
    if (scene->screen.panel)
        printout_panel(&out, scene->screen.panel, CHARSET_ASCII);
    return keep(&out);
}

const char *scene_prompt(const struct scene *scene)
{
    return scene->screen.prompt ? scene->screen.prompt : "";
}

char scene_glyph(const struct scene *scene, int x, int y)
{
    return glyph_ascii(glyph_code_point(display_map_get(&scene->screen.map, (struct point){x, y})));
}

int scene_style(const struct scene *scene, int x, int y)
{
    return glyph_style(display_map_get(&scene->screen.map, (struct point){x, y}));
}
