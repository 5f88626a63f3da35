# make bench-boards [BOARDS_FLAGS='--large 100000 --json']
.PHONY: bench-boards
bench-boards: $(BUILD)/lootd
	@LOOTD_BINARY=$< PYTHONPATH=tests $(PYTHON) bench/boards.py $(BOARDS_FLAGS)
