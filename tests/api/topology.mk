# make test-pgbouncer    the black-box tests, with PgBouncer in transaction mode before the database
# make test-citus        the same on a Citus coordinator and two workers [LOOTD_TEST_CITUS_BIN=]
.PHONY: test-pgbouncer test-citus

test-pgbouncer: export LOOTD_TEST_PGBOUNCER = 1
test-citus: export LOOTD_TEST_CITUS = 1
test-pgbouncer test-citus: black-box
