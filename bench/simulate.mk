# make bench-simulate [SIMULATE_FLAGS='--players 5000 --days 90']
.PHONY: bench-simulate
bench-simulate: $(BUILD)/lootd
	@$(PYTHON) bench/simulate.py $< config/games/demo $(SIMULATE_FLAGS)
