#include "monkey.h"

#include <inttypes.h>

#include "common/memory.h"
#include "game/check.h"
#include "game/perception/choices.h"
#include "game/rules/characters/hero.h"
#include "game/rules/items/item.h"
#include "game/rules/items/pack.h"
#include "scene.h"

static struct chord one_of(struct rng *rng, const char *keys)
{
    return chord_from_character((uint32_t)keys[rng_below(rng, (int)strlen(keys))]);
}

static struct chord any_chord(struct rng *rng)
{
    static const uint32_t strange[] = {0xe9, 0x2261, 0x4e16, 0x1f409};
    int sort = rng_below(rng, 10);
    if (sort == 0)
        return (struct chord){strange[rng_below(rng, COUNT_OF(strange))], 0};
    if (sort < 3) {
        uint32_t key = (uint32_t)rng_between(rng, CHORD_UP, CHORD_TAB);
        return (struct chord){key, (uint8_t)(rng_percent(rng, 50) ? 0 : rng_below(rng, MOD_ALL + 1))};
    }
    return chord_from_character((uint32_t)rng_between(rng, 1, 127));
}

static struct chord offered_letter(const struct game *game, const struct hero *hero, struct rng *rng)
{
    const struct item_list *pack = &hero->body.pack;
    for (int i = 0, start = rng_below(rng, PACK_SIZE); i < pack->count; i++) {
        const struct item *item = &pack->items[(start + i) % pack->count];
        if (choices_offer(game, hero, item))
            return (struct chord){(uint32_t)item->letter, 0};
    }
    FAIL("A prompt offers nothing.");
}

const char *monkey_dungeon(uint64_t seed)
{
    return seed % 17 == 0 ? "suites" : seed % 3 == 0 ? "delve" : "classic";
}

struct chord monkey_chord_for(const struct game *game, const struct hero *hero, struct rng *rng)
{
    if (rng_percent(rng, 15))
        return any_chord(rng);
    if (rng_percent(rng, 4)) {
        struct chord click = {rng_percent(rng, 75) ? CHORD_CLICK : CHORD_INSPECT};
        click.x = (uint16_t)int_max(hero->body.at.x + rng_between(rng, -4, 4), 0);
        click.y = (uint16_t)int_max(hero->body.at.y + rng_between(rng, -3, 3), 0);
        return click;
    }
    switch (hero->input.mode) {
    case MODE_ITEM:
    case MODE_SECOND_ITEM: return offered_letter(game, hero, rng);
    case MODE_ITEM_ACTION: return one_of(rng, "eqrzwWTPRtcd");
    case MODE_KEY: return one_of(rng, "abcdefgh");
    case MODE_TEXT: return one_of(rng, *hero->input.text ? "\r\r\r\r1\b" : "123456789DFILMNOPVWX");
    case MODE_SPOT: return one_of(rng, "hjklHJKL\t\t>\r\r\r");
    case MODE_AIM: return one_of(rng, "hjklyubn\t\r\r\r\r");
    case MODE_COMMAND: return one_of(rng, "hjklyubnhjklyubnHJKLx\t\t\t\t\t>s.fmdeqqqrrrttzzzwWTPPRc,aMFFXGiZ@=;");
    default: return one_of(rng, "hjklbn.s");
    }
}

void monkey_equip_hero(struct game *game, struct hero *hero, struct rng *rng)
{
    while (hero->body.pack.count < PACK_SIZE) {
        /* Every kind alike, so that the rare ones get their turn. */
        enum category category =
            (enum category)rng_below(rng, rng_percent(rng, 75) ? DISGUISED_CATEGORY_COUNT : CATEGORY_GOLD);
        int kind = rng_below(rng, item_categories[category].kind_count);
        pack_add(game, hero, item_roll(game, rng, category, kind));
    }
    for (int level = 1; level < game->level->depth; level++)
        hero_gain_level(game, hero);
    character_grow(&hero->body, rng_below(rng, 200));
}

struct chord monkey_chord(const struct game *game, struct rng *rng)
{
    return monkey_chord_for(game, game->heroes, rng);
}

void monkey_equip(struct game *game, struct rng *rng)
{
    monkey_equip_hero(game, game->heroes, rng);
}

/* Returns how many chords it pressed. */
static int rampage_in_one_game(const struct dungeon *dungeon, uint64_t seed, int most_chords)
{
    enum { CHORDS_BETWEEN_GRID_CHECKS = 64 };
    struct rng rng = rng_stream(seed, "monkey", 0);
    struct game *game = game_new(&(struct game_setup){.dungeon = dungeon,
                                                      .name = "Monkey",
                                                      .seed = seed,
                                                      .options = (unsigned)rng_below(&rng, 4),
                                                      .wizard = true,
                                                      .depth = 1 + (int)(seed % (uint64_t)dungeon_length(dungeon))});
    struct screen screen = {0};
    monkey_equip(game, &rng);
    game_draw(game, 0, &screen);

    int pressed = 0;
    while (pressed < most_chords && !hero_has_ended(game->heroes)) {
        game_press(game, 0, monkey_chord(game, &rng), false);
        struct problem problem;
        bool thorough = ++pressed % CHORDS_BETWEEN_GRID_CHECKS == 0;
        if (!(thorough ? game_check : game_check_contents)(game, &problem))
            FAIL("Seed %" PRIu64 ", chord %d: %s", seed, pressed, problem.text);
        /* Developer mode draws the whole level for every key, and now and then is enough of that. */
        if (thorough || !game->developer_mode)
            game_redraw(game, 0, &screen);
        screen_settle(&screen);
    }
    screen_free(&screen);
    game_free(game);
    return pressed;
}

void monkey_rampage(int chords)
{
    enum { CHORDS_A_GAME = 1000 };
    for (uint64_t seed = 0; chords > 0; seed++)
        chords -= rampage_in_one_game(scene_dungeon(monkey_dungeon(seed)), seed, int_min(chords, CHORDS_A_GAME));
}
