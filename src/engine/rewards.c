#include "lootd/engine/rewards.h"

void write_stacks(struct buffer *out, const char *name, const stack_list *stacks)
{
    write_array(out, name);
    VEC_EACH (stack, *stacks) {
        write_object(out, NULL);
        write_text(out, "item", stack->item);
        write_int(out, "quantity", stack->quantity);
        write_object_end(out);
    }
    write_array_end(out);
}

void write_rewards_members(struct buffer *out, const struct rewards *rewards)
{
    write_int(out, "coins", rewards->coins);
    write_int(out, "xp", rewards->xp);
    write_stacks(out, "items", &rewards->items);
    write_stacks(out, "overflow", &rewards->overflow);
}

void write_rewards(struct buffer *out, const char *name, const struct rewards *rewards)
{
    write_object(out, name);
    write_rewards_members(out, rewards);
    write_object_end(out);
}
