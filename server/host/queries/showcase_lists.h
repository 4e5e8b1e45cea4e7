/* The lists "feed" and "career". Each is a lister, as lists.c has them. */
#pragma once

#include "host/queries/lists.h"

lister list_feed, list_career;
