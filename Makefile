BUILD ?= build
CFLAGS ?= -O2 -g
PACKAGES := libuv libpq jansson libsodium zlib
FLAGS := -std=gnu17 -D_GNU_SOURCE -fno-strict-aliasing -pthread -Iinclude -MMD -MP \
	-Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers -Werror \
	$(shell pkg-config --cflags $(PACKAGES))
LIBS := $(shell pkg-config --libs $(PACKAGES)) -lm -pthread

SOURCES := $(shell find src -name '*.c' ! -path src/cli/main.c)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
UNIT_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/unit/support/*.c))
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/test_*.c))

.PHONY: all unit
.SECONDARY:
all: $(BUILD)/liblootd.a

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(FLAGS) $(CFLAGS) -c $< -o $@

$(BUILD)/liblootd.a: $(OBJECTS)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/support.a: $(UNIT_SUPPORT)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/tests/unit/test_%: $(BUILD)/tests/unit/test_%.o $(BUILD)/support.a $(BUILD)/liblootd.a
	$(CC) $(CFLAGS) $^ $(LIBS) $(shell pkg-config --libs check) -o $@

unit: $(UNIT_TESTS)
	set -e; for test in $^; do $$test; done

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
