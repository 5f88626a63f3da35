# make bench-simulate [SIMULATE_CONTENT=my-game] [SIMULATE_FLAGS='--players 5000 --days 90']
SIMULATE_CONTENT ?= config/games/demo

.PHONY: bench-simulate
bench-simulate: $(BUILD)/lootd
	@$(PYTHON) bench/simulate.py $< $(SIMULATE_CONTENT) $(SIMULATE_FLAGS)
