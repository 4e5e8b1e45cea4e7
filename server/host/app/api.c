#include "host/app/api.h"

#include "host/env/config/values.h"
#include "host/net/admission.h"
#include "host/net/origins.h"
#include "host/queries/lists.h"
#include "protocol/json.h"

enum {
    MOST_PARAMETERS = 16,
    /* A list is made at once, while players wait, so an address pays for each in milliseconds: at least one. */
    MILLISECONDS_A_MINUTE = 600,
};

/* As the type that the list request wants for that field. A wrong one stays text, for request_decode to refuse. */
static void put_parameter(struct container *fields, char *parameter)
{
    const char *name = strsep(&parameter, "="), *value = parameter ? parameter : "";
    struct buffer *out = put_name(fields, name);
    uint64_t number;
    if (strcmp(name, "daily") == 0 && words_include("true 1 false 0", value))
        put_bool(out, words_include("true 1", value));
    else if (words_include("limit offset table", name) && text_to_number(value, UINT64_MAX, &number))
        put_u64(out, number);
    else
        put_text(out, value);
}

static void put_request(struct buffer *out, const struct http_client *client, const char *what)
{
    put_array(out, 3);
    put_int(out, REQUEST_LIST);
    put_text(out, what);
    struct container fields = put_open(out);
    char parameter[HTTP_TEXT_SIZE];
    for (int i = 0; i < MOST_PARAMETERS && http_parameter(client, i, parameter); i++)
        put_parameter(&fields, parameter);
    put_close_map(&fields);
}

static bool unpack(struct unpacker *unpacker, const struct buffer *packed, struct message *out)
{
    struct bytes bytes = buffer_bytes(packed);
    return message_take(unpacker, &(struct scanner){0}, &bytes, REPLY_LIMITS, out) == SCAN_COMPLETE;
}

/* By way of the protocol's own messages, so that the two cannot differ. */
static bool add_list(struct buffer *json, struct live_rooms *rooms, const struct http_client *client, const char *what,
                     struct refusal *refusal)
{
    struct unpacker *unpacker = unpacker_new();
    struct buffer asked = {0}, answer = {0};
    struct message message;
    struct request request;
    put_request(&asked, client, what);
    struct container fields = reply_open_ok(&answer, REQUEST_LIST);
    bool is_right = unpack(unpacker, &asked, &message) && request_decode(&message, &request, &refusal->why) &&
                    lists_put(rooms, 0, &request, &fields, refusal);
    put_close_map(&fields);
    if (is_right && unpack(unpacker, &answer, &message))
        json_add_value(json, value_at(message.array, 2), JSON_SHOW_SECRETS);
    buffer_free(&asked);
    buffer_free(&answer);
    unpacker_free(unpacker);
    return is_right;
}

static bool add_list_within_limits(struct buffer *json, struct live_rooms *rooms, const struct http_client *client,
                                   const char *what, struct refusal *refusal)
{
    struct env *env = rooms->sessions.env;
    char origin[IP_TEXT_SIZE], name[THROTTLE_NAME_SIZE];
    if (origin_name(client->address, origin) && !admission_allows_origin(env, origin, refusal))
        return false;
    if (http_client_is_local(client) && !env->settings.limit_local)
        return add_list(json, rooms, client, what, refusal);

    const struct rate rate = {MILLISECONDS_A_MINUTE, MINUTE};
    text_format(name, sizeof name, "lists %s", origin);
    if (throttle_take(&env->throttles, name, rate, env_now(env)) > 0) {
        env->metrics.rate_refusals++;
        return refuse(refusal, ERROR_LIMIT, "Too many lists from your address. Try again in a moment.");
    }
    uint64_t started = uv_hrtime();
    bool is_right = add_list(json, rooms, client, what, refusal);
    for (uint64_t spent = (uv_hrtime() - started) / 1000000; spent > 0; spent--)
        throttle_charge(&env->throttles, name, rate, env_now(env));
    return is_right;
}

static void respond(struct http_client *client, enum http_code status, struct buffer *json)
{
    buffer_printf(json, "\n");
    http_respond(client, status, "application/json", "", buffer_bytes(json));
}

void api_refuse(struct http_client *client, const struct refusal *refusal)
{
    static const enum http_code codes[ERROR_CODE_COUNT] = {
        [ERROR_INVALID] = HTTP_BAD_REQUEST, [ERROR_DENIED] = HTTP_FORBIDDEN,        [ERROR_NOT_FOUND] = HTTP_NOT_FOUND,
        [ERROR_LIMIT] = HTTP_TOO_MANY,      [ERROR_UNAVAILABLE] = HTTP_UNAVAILABLE,
    };
    struct buffer json = {0};
    buffer_printf(&json, "{\"error\": \"%s\", \"text\": ", error_code_names[refusal->code]);
    text_add_json(&json, bytes_of(refusal->why.text));
    buffer_printf(&json, "}");
    respond(client, codes[refusal->code], &json);
    buffer_free(&json);
}

void api_serve(struct live_rooms *rooms, struct http_client *client, const char *what)
{
    struct buffer json = {0};
    struct refusal refusal = {ERROR_INVALID};
    if (add_list_within_limits(&json, rooms, client, what, &refusal)) {
        respond(client, HTTP_OK, &json);
    } else {
        refusal.code = lists_include(bytes_of(what)) ? refusal.code : ERROR_NOT_FOUND;
        api_refuse(client, &refusal);
    }
    buffer_free(&json);
}
