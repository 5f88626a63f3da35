#include "lootd/base/list.h"

static void insert(struct list *list, struct link *link, struct link *previous, struct link *next)
{
    *link = (struct link){.previous = previous, .next = next};
    *(previous ? &previous->next : &list->first) = link;
    *(next ? &next->previous : &list->last) = link;
    list->count++;
}

void list_append(struct list *list, struct link *link)
{
    insert(list, link, list->last, NULL);
}

void list_prepend(struct list *list, struct link *link)
{
    insert(list, link, NULL, list->first);
}

void list_remove(struct list *list, struct link *link)
{
    *(link->previous ? &link->previous->next : &list->first) = link->next;
    *(link->next ? &link->next->previous : &list->last) = link->previous;
    *link = (struct link){0};
    list->count--;
}

struct link *list_shift(struct list *list)
{
    struct link *first = list->first;
    if (first)
        list_remove(list, first);
    return first;
}
