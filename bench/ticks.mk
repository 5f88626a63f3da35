# make bench-ticks [TICKS_FLAGS='--rounds 5 --json']
.PHONY: bench-ticks
bench-ticks: $(BUILD)/lootd
	@LOOTD_BINARY=$< PYTHONPATH=tests $(PYTHON) bench/ticks.py $(TICKS_FLAGS)
