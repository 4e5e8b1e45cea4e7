#include "host/live/describe.h"

#include "protocol/panel_codec.h"

bool describe_in_room(const struct live_room *room, struct peer *peer, const struct request *request,
                      struct refusal *refusal)
{
    if (!room || !room->session.game)
        return refuse(refusal, ERROR_STATE, "No game is going on here.");
    /* Or it would tell of keys that may yet be lost. */
    if (!session_is_settled(&room->session))
        return refuse(refusal, ERROR_UNAVAILABLE, "Play is paused.");
    uint64_t x = request->describe.x.value, y = request->describe.y.value;
    struct game_description said;
    if (x > CHORD_MOST_COORDINATE || y > CHORD_MOST_COORDINATE ||
        !game_describe(room->session.game, room->session.seat, (struct point){(int)x, (int)y}, peer == room->player,
                       &said))
        return refuse(refusal, ERROR_NOT_FOUND, "That cell is outside the map.");

    struct container fields = send_ok_open(peer, REQUEST_DESCRIBE);
    put_text(put_name(&fields, "text"), said.text);
    if (said.card)
        panel_encode(put_name(&fields, "card"), said.card);
    if (said.route_length > 0)
        put_array(put_name(&fields, "route"), 2 * (size_t)said.route_length);
    for (int i = 0; i < said.route_length; i++) {
        put_int(fields.out, said.route[i].x);
        put_int(fields.out, said.route[i].y);
    }
    send_ok_close(peer, &fields);
    panel_free(said.card);
    return true;
}
