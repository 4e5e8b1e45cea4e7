#include "tests/parties/friends.h"

struct peer *in_party(const struct server *server, const char *name, const struct request *play)
{
    struct peer *peer = peer_playing(server->address, name, play);
    peer_sync(peer);
    REQUIRE(peer->overlay.party);
    return peer;
}

const char *code_of(const struct peer *player)
{
    REQUIRE(player->overlay.party);
    return test_format("%s", player->overlay.party);
}

struct pair pair_new(struct server *server, const struct request *start)
{
    struct pair pair = {server};
    pair.ada = in_party(server, "ada", start ? start : NEW_PARTY(.seed = number_of(1), .wizard = true));
    pair.code = code_of(pair.ada);
    pair.game = pair.ada->view.game;
    pair.bob = in_party(server, "bob", JOIN(pair.code));
    peer_sync(pair.ada);
    return pair;
}

static int count_heroes(const struct peer *peer)
{
    int count = 0;
    for (int i = 0; i < peer->screen.map.width * peer->screen.map.height; i++)
        count += glyph_code_point(display_map_cell(&peer->screen.map, i)) == '@';
    return count;
}

int heroes_shown(struct peer *peer)
{
    peer_sync(peer);
    return count_heroes(peer);
}

void await_heroes(struct peer *peer, int count)
{
    while (count_heroes(peer) != count)
        peer_await(peer, REPLY_FRAME);
}
