# The bulk import at its full size, which is too slow for every run of the tests.
.PHONY: test-import
test-import: $(BUILD)/lootd
	LOOTD_BINARY=$(abspath $<) LOOTD_TEST_IMPORT_PLAYERS=50000 \
	    $(PYTHON) -m pytest --durations=1 tests/api/test_bulk_import.py
