/* Memory and assertions for tests that handle text. */
#pragma once

#include <check.h>
#include <string.h>

#include "lootd/base/arena.h"
#include "lootd/base/buffer.h"

/* Each test has a process of its own, and these stay reachable until it ends. */
extern struct arena scratch;
extern struct buffer output;

/* JSON in a C string reads best with single quotes. This makes them double. */
const char *quoted(const char *text);

/* `text`, `count` times over. */
const char *repeated(const char *text, size_t count);

#define ASSERT_HAS(text, words) \
    ck_assert_msg(strstr((text), (words)), "expected <%s> in <%s>", (words), (text))
