/* `yendord map`: prints levels, whole or step by step, as pictures or as JSON. */
#pragma once

#include <stdio.h>

/* argv[0] is "map". Returns the exit status: 1 for a bad plan or failed output, 2 for wrong arguments. */
int map_command(int argc, char **argv);
/* The same, with somewhere else for standard output and standard error. */
int map_command_to(FILE *out, FILE *errors, int argc, char **argv);
