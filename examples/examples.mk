# make examples   builds build/examples/match_daemon, which needs libcurl (libcurl4-openssl-dev)
.PHONY: examples
examples: $(BUILD)/examples/match_daemon
test-programs: examples

$(BUILD)/examples/match_daemon: $(BUILD)/examples/match_daemon.o
	@echo LD $@
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(shell pkg-config --libs libcurl jansson) -o $@
