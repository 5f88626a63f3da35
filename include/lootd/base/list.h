/* Intrusive doubly linked lists. A zeroed list is empty. An object is in one list for each link. */
#pragma once

#include <stddef.h>

#include "lootd/base/compiler.h"

struct link {
    struct link *previous;
    struct link *next;
};

struct list {
    struct link *first;
    struct link *last;
    size_t count;
};

void list_append(struct list *list, struct link *link);
void list_prepend(struct list *list, struct link *link);
void list_remove(struct list *list, struct link *link);

/* Removes and gives the first link, or NULL. */
struct link *list_shift(struct list *list);
