/* The JSON Schema of a content document, for editors to complete and check it as it is typed. */
#pragma once

#include "lootd/base/buffer.h"

/* A whole schema document. That of one section's file is at "#/properties/SECTION" within it. */
void content_write_schema(struct buffer *out);
