/* What the client remembers of its logins: a token for each server and name, and each server's last name. A gateway
 * remembers nothing, since its next visitor is someone else. */
#pragma once

#include "client/client.h"

/* Each gives "" if there is none. */
void logins_last_name(const struct client *client, char out[NAME_SIZE]);
void logins_token(const struct client *client, const char *name, char out[TOKEN_SIZE]);

/* Keeps the client's name and token. */
void logins_remember(struct client *client);
void logins_forget(struct client *client, const char *name);

/* The system's name for the user, made to fit the rule for names. */
void default_name(char out[NAME_SIZE]);
