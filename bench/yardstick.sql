-- The yardstick: lock a wallet; then add coins, write a ledger row and commit. Two round trips.
\set purse random(1, 10000)
\startpipeline
BEGIN;
SELECT * FROM purses WHERE id = :purse FOR UPDATE;
\endpipeline
\startpipeline
WITH paid AS (
    UPDATE purses SET coins = coins + 5, entries = entries + 1 WHERE id = :purse RETURNING *)
INSERT INTO purse_entries SELECT id, entries, 5, coins, now() FROM paid;
COMMIT;
\endpipeline
