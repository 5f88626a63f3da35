# make bench-ticks    times a large crop tick, and one ten times its size

.PHONY: bench-ticks
bench-ticks: all
	LOOTD_BINARY=$(abspath $(BUILD)/lootd) PYTHONPATH=tests $(PYTHON) bench/ticks.py
