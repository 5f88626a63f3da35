# make bench [BENCH_FLAGS='headline 100k 1m endurance --rounds 5 --json build/bench.json']
.PHONY: bench
bench:
	@scripts/install-packages build run test bench
	@$(MAKE) $(PARALLEL) --silent all
	@LOOTD_BINARY=$(BUILD)/lootd PYTHONPATH=tests $(PYTHON) bench/load.py $(BENCH_FLAGS)
