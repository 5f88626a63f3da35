/* What was won, as every reply and event shows it. */
#pragma once

#include "lootd/base/writer.h"
#include "lootd/game/economy/rewards.h"

/* [{item, quantity}], the reply schema "Stacks". */
void write_stacks(struct buffer *out, const char *name, const stack_list *stacks);

/* {coins, xp, items, overflow}, the reply schema "Rewards". */
void write_rewards(struct buffer *out, const char *name, const struct rewards *rewards);

/* The same members, inside an object that the caller has opened and adds to. */
void write_rewards_members(struct buffer *out, const struct rewards *rewards);
