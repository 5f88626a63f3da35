-- The yardstick's tables: 10,000 wallets and their ledger.
CREATE TABLE purses (id integer PRIMARY KEY, coins bigint, entries bigint) WITH (fillfactor = 70);
CREATE TABLE purse_entries (
    id      integer,
    number  bigint,
    delta   bigint,
    balance bigint,
    at      timestamptz,
    PRIMARY KEY (id, number)
);
INSERT INTO purses SELECT id, 0, 0 FROM generate_series(1, 10000) AS id;
ANALYZE purses;
