#include "tests/bot/player/reading/inventory.h"

#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"

static const struct {
    const char *noun;
    enum sort sort;
} nouns[] = {
    {" potion", SORT_POTION}, {" scroll", SORT_SCROLL},   {" wand", SORT_WAND},
    {" staff", SORT_WAND},    {" ring mail", SORT_OTHER}, {" ring", SORT_RING},
};

static enum sort sort_of(const char *line)
{
    for (size_t i = 0; i < COUNT_OF(nouns); i++)
        if (strstr(line, nouns[i].noun))
            return nouns[i].sort;
    return SORT_OTHER;
}

/* "a smoky potion" and "2 smoky potions" look "smoky", and a scroll looks like its heading. */
static void read_look(struct thing *thing, const char *name)
{
    const char *heading = strstr(name, "headed "), *look = strchr(heading ? heading : name, ' ');
    if (look)
        text_copy(thing->look, sizeof thing->look, (struct bytes){look + 1, strcspn(look + 1, " ")});
}

/* "+1,+2 mace", "-1 ring mail" or "+2 ring of protection". */
static int read_pluses(const char *name)
{
    const char *sign = name;
    while ((sign = strpbrk(sign, "+-")) && (sign[1] < '0' || sign[1] > '9'))
        sign++;
    if (!sign)
        return 0;
    char *rest;
    int plus = (int)strtol(sign, &rest, 10);
    return *rest == ',' ? plus + 2 * (int)strtol(rest + 1, NULL, 10) : plus;
}

/* From a line such as "c) a +1,+1 mace (wielded)". */
static struct thing read_thing(const char *line)
{
    const char *name = line + strlen("c) ");
    const struct article *article = handbook_article(name);
    struct thing thing = {
        .letter = line[0],
        .sort = sort_of(line),
        .use = article->use,
        .merit = article->merit + read_pluses(name),
        .in_use = strstr(name, "(wielded)") || strstr(name, "(worn)") || strstr(name, " hand)"),
        .cursed = strstr(name, "cursed "),
    };
    if (thing.sort != SORT_OTHER && !strstr(name, " of ")) {
        thing.use = USE_MYSTERY;
        read_look(&thing, name);
    }
    if (strstr(name, "[0 charges]") || (thing.cursed && !thing.in_use))
        thing.use = USE_NONE;
    return thing;
}

void inventory_read(struct inventory *inventory, const struct panel *panel)
{
    inventory->count = 0;
    inventory->stale = false;
    for (size_t i = 0; i < panel->line_count; i++) {
        const char *line = panel->lines[i].spans[0].text;
        if (line[1] != ')')
            continue;
        struct thing thing = read_thing(line);
        for (int k = 0; k < inventory->trial_count && thing.use == USE_MYSTERY; k++)
            thing.tried |= strcmp(inventory->trials[k], thing.look) == 0;
        inventory->things[inventory->count++] = thing;
    }
}

void inventory_note_trial(struct inventory *inventory, const struct thing *thing)
{
    if (thing->use == USE_MYSTERY && !thing->tried && inventory->trial_count < KIT_MOST_TRIALS)
        memcpy(inventory->trials[inventory->trial_count++], thing->look, THING_LOOK_SIZE);
}

const struct thing *inventory_best(const struct inventory *inventory, enum use use)
{
    const struct thing *best = NULL;
    for (const struct thing *thing = inventory->things; thing < inventory->things + inventory->count; thing++)
        if (thing->use == use &&
            (!best || thing->merit > best->merit || (thing->merit == best->merit && thing->in_use)))
            best = thing;
    return best;
}

const struct thing *inventory_in_use(const struct inventory *inventory, enum use use)
{
    for (const struct thing *thing = inventory->things; thing < inventory->things + inventory->count; thing++)
        if (thing->use == use && thing->in_use)
            return thing;
    return NULL;
}

const struct thing *inventory_mystery(const struct inventory *inventory, enum sort sort, bool tried)
{
    for (const struct thing *thing = inventory->things; thing < inventory->things + inventory->count; thing++)
        if (thing->use == USE_MYSTERY && thing->sort == sort && thing->tried == tried)
            return thing;
    return NULL;
}

char inventory_greatest_mystery(const struct panel *offer)
{
    /* Rings are too risky to try, and wands too precious. */
    static const int curiosity[] = {[SORT_RING] = 4, [SORT_WAND] = 3, [SORT_POTION] = 2, [SORT_SCROLL] = 1};
    char letter = 0;
    int most = -1;
    for (size_t i = 0; i < offer->line_count; i++) {
        struct thing thing = read_thing(offer->lines[i].spans[0].text);
        int interest = thing.use == USE_MYSTERY ? curiosity[thing.sort] : 0;
        if (interest > most) {
            most = interest;
            letter = thing.letter;
        }
    }
    return letter;
}
