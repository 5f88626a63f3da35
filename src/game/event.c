#include "lootd/game/event.h"

#include <string.h>

#include "lootd/base/text.h"

static const struct {
    const char *name;
    bool announced;
} event_types[EVENT_OWN + 1] = {
#define X(name, spelling, announced) [name] = {spelling, announced},
    EVENT_LIST(X)
#undef X
};

const char *event_type_name(enum event_type type)
{
    return event_types[type].name;
}

bool event_is_announced(const struct event *event)
{
    return event_types[event->type].announced;
}

bool event_name_is_reserved(const char *name)
{
    for (size_t type = 0; type < EVENT_OWN; type++) {
        if (text_equal_loosely(name, event_types[type].name))
            return true;
    }
    return text_has_prefix(name, "lootd.");
}

static void add(struct event *event, struct attribute attribute)
{
    *VEC_PUSH(event->arena, event->attributes) = attribute;
}

void event_add_text(struct event *event, const char *name, const char *text)
{
    add(event, (struct attribute){name, ATTRIBUTE_TEXT, .text = text});
}

void event_add_int(struct event *event, const char *name, int64_t number)
{
    add(event, (struct attribute){name, ATTRIBUTE_INT, .number = number});
}

void event_add_lines(struct event *event, const char *name, text_list lines)
{
    add(event, (struct attribute){name, ATTRIBUTE_LINES, .lines = lines});
}

const struct attribute *event_attribute(const struct event *event, const char *name)
{
    for (size_t i = event->attributes.count; i-- > 0;) {
        if (strcmp(event->attributes.at[i].name, name) == 0)
            return &event->attributes.at[i];
    }
    return NULL;
}
