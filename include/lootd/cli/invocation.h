/* Reads the command line and settings of a subcommand (a row in main.c), and prints its help. */
#pragma once

#include "lootd/base/error.h"
#include "lootd/base/settings.h"
#include "lootd/base/vec.h"

enum { EXIT_USAGE = 2, SHORTEST_ADMIN_KEY = 16 };

/* An option of one subcommand, such as {"data-dir", "DIR", "..."}. */
struct command_option {
    const char *name;
    const char *placeholder; /* NULL for one that takes no value */
    const char *help;
};

struct invocation;

struct subcommand {
    const char *name;
    const char *operand; /* such as "PATH", or NULL where it takes none */
    const char *summary;
    int (*run)(struct invocation *invocation);
    /* Each also brings its settings into --help. Any setting is accepted by any subcommand. */
    bool needs_database;
    bool serves;
    const struct command_option *options; /* NULL, or ended by one whose name is NULL */
};

struct given_option {
    const char *key;
    const char *value;
};

struct invocation {
    struct arena arena;
    const struct subcommand *subcommand;
    struct settings settings;
    const char *operand;
    VEC(struct given_option) options;
};

/* Reads the arguments that follow the subcommand's name, which end with NULL. */
MUST_USE bool invocation_read(struct invocation *invocation, char **arguments, struct error *error);

/* An option's value: "" where it takes none, and NULL where it was not given. */
const char *invocation_option(const struct invocation *invocation, const char *name);

/* Leaves `number` alone where the option was not given. */
MUST_USE bool invocation_number(struct invocation *invocation, const char *name, int64_t least,
                                int64_t most, int64_t *number, struct error *error);

void invocation_print_help(struct invocation *invocation);

/* Prints "lootd: " and the detail as one line. exit_with then gives `status`. */
void error_print(const struct error *error);
int exit_with(int status, const struct error *error);
