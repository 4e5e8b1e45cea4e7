/* What the client remembers of each server: its certificate, the last name used, and a token for each name. A gateway
 * remembers nothing, since its next visitor is someone else. */
#pragma once

#include "client/client.h"

/* Each gives "" if there is none. */
void remembered_name(const struct client *client, char out[NAME_SIZE]);
void remembered_token(const struct client *client, const char *name, char out[TOKEN_SIZE]);
bool remembered_fingerprint(struct client *client, char out[FINGERPRINT_SIZE]);

/* These keep what the client has now. */
void remember_fingerprint(struct client *client);
void remember_login(struct client *client);
void forget_login(struct client *client, const char *name);

/* The system's name for the user, made to fit the rule for names. */
void default_name(char out[NAME_SIZE]);
