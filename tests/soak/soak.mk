# make soak [SOAK_FLAGS='--commands 100000 --faults 40 --seed 2']
.PHONY: soak
soak:
	@scripts/install-packages build run test
	@$(MAKE) $(PARALLEL) --silent all
	@LOOTD_BINARY=$(BUILD)/lootd PYTHONPATH=tests $(PYTHON) tests/soak/soak.py $(SOAK_FLAGS)
