-- Every table of a game has a key that begins with game_id, and none has a foreign key, so that
-- the tables can be spread over machines by game and a game can be deleted in small steps.
-- Ids compare as bytes (COLLATE "C"), whatever the database's locale.
--
-- Some indexes are WHERE ... IS NOT NULL on a column that never is NULL. Only a statement that
-- names that column may then use them. A probe by primary key could otherwise be planned on one
-- while the table is empty, and go on scanning it as the table fills.

-- The installation ------------------------------------------------------------------------------

CREATE TABLE lootd.installation (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    secret   bytea   NOT NULL, -- signs tokens, and keys the hashes of erased players
    revision bigint  NOT NULL DEFAULT 0 -- of the directory: the games and keys below
);

-- A row of games or keys is never removed. It takes the directory's next revision when it changes,
-- so a daemon keeps up by asking for the revisions that it has not seen.
CREATE TABLE lootd.games (
    id          bigserial   PRIMARY KEY,
    name        text        NOT NULL COLLATE "C",
    parent_id   bigint,
    sandbox     boolean     NOT NULL,
    created_at  timestamptz NOT NULL,
    deleted_at  timestamptz,
    purged_at   timestamptz, -- when the last row of a deleted game went
    folder_hash bytea, -- of the games folder's content, when that was last published
    revision    bigint      NOT NULL
);
CREATE UNIQUE INDEX games_by_name ON lootd.games (name) WHERE deleted_at IS NULL;
CREATE INDEX games_by_parent ON lootd.games (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX games_by_revision ON lootd.games (revision);
CREATE INDEX games_to_purge ON lootd.games (revision, id)
    WHERE deleted_at IS NOT NULL AND purged_at IS NULL;

CREATE TABLE lootd.keys (
    id         text        COLLATE "C" PRIMARY KEY,
    game_id    bigint      NOT NULL,
    role       text        NOT NULL CHECK (role IN ('admin', 'server')),
    name       text,
    hash       bytea       NOT NULL,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz,
    revision   bigint      NOT NULL
);
CREATE INDEX keys_by_game ON lootd.keys (game_id, id);
CREATE INDEX keys_by_revision ON lootd.keys (revision);

-- Games and their content -----------------------------------------------------------------------

-- What each batch of a game reads with its players. Its lock numbers the feed in commit order.
CREATE TABLE lootd.heads (
    game_id         bigint      PRIMARY KEY,
    revision        bigint      NOT NULL DEFAULT 0, -- of the content, clock and closed weeks
    content_version bigint      NOT NULL DEFAULT 0, -- 0 before the first publication
    clock           timestamptz, -- NULL while real time runs
    feed_position   bigint      NOT NULL DEFAULT 0,
    feed_pruned     bigint      NOT NULL DEFAULT 0,
    ledger_pruned   bigint      NOT NULL DEFAULT 0, -- the last ledger id that pruning has passed
    board_position  bigint      NOT NULL DEFAULT 0,
    closed_weeks    date[]      NOT NULL DEFAULT '{}',
    -- Standing boards are being filled for the players after this id; NULL when all are done.
    backfill_after  text        COLLATE "C"
) WITH (fillfactor = 20);

CREATE TABLE lootd.content_versions (
    game_id      bigint      NOT NULL,
    version      bigint      NOT NULL,
    document     json        NOT NULL,
    origin       text        NOT NULL, -- upload, folder or rollback
    actor        text        NOT NULL,
    published_at timestamptz NOT NULL,
    PRIMARY KEY (game_id, version)
);

-- The live content's missions, for admins to join against. The daemon never reads it.
CREATE TABLE lootd.missions (
    game_id   bigint NOT NULL,
    key       text   NOT NULL COLLATE "C",
    title     text,
    cadence   text   NOT NULL,
    target    bigint NOT NULL,
    xp_reward bigint NOT NULL,
    match     jsonb  NOT NULL,
    PRIMARY KEY (game_id, key)
);

CREATE TABLE lootd.stock (
    game_id bigint NOT NULL,
    offer   text   NOT NULL COLLATE "C",
    sold    bigint NOT NULL CHECK (sold >= 0),
    PRIMARY KEY (game_id, offer)
) WITH (fillfactor = 50);

-- Players ---------------------------------------------------------------------------------------

-- A player's lock is this row. The JSON columns are NULL while empty.
CREATE TABLE lootd.players (
    game_id            bigint      NOT NULL,
    created_at         timestamptz NOT NULL,
    token_epoch        bigint      NOT NULL,
    serial             bigint      NOT NULL, -- the last number given to one of the player's rows
    coins              bigint      NOT NULL CHECK (coins >= 0),
    xp                 bigint      NOT NULL,
    level              bigint      NOT NULL,
    hp                 bigint      NOT NULL,
    win_streak         bigint      NOT NULL,
    longest_win_streak bigint      NOT NULL,
    instance_count     integer     NOT NULL,
    crop_count         integer     NOT NULL,
    job_count          integer     NOT NULL,
    banned             boolean     NOT NULL,
    user_id            text        NOT NULL COLLATE "C",
    name               text,
    ban_reason         text,
    scores             json,
    stats              json,
    equipment          json,
    effects            json,
    cooldowns          json,
    notices            json, -- when each skill last had a level-up message
    PRIMARY KEY (game_id, user_id)
) WITH (fillfactor = 70);

-- What stays of an erased player. `alias` is a keyed hash of the id, and stands in for it in
-- game_play_grants and purchases.
CREATE TABLE lootd.tombstones (
    game_id     bigint  NOT NULL,
    alias       text    NOT NULL COLLATE "C",
    banned      boolean NOT NULL,
    token_epoch bigint  NOT NULL,
    PRIMARY KEY (game_id, alias)
);

-- Economy ---------------------------------------------------------------------------------------

CREATE TABLE lootd.holdings (
    game_id  bigint NOT NULL,
    user_id  text   NOT NULL COLLATE "C",
    item     text   NOT NULL COLLATE "C",
    quantity bigint NOT NULL CHECK (quantity >= 0),
    PRIMARY KEY (game_id, user_id, item)
) WITH (fillfactor = 80);

CREATE TABLE lootd.instances (
    game_id      bigint NOT NULL,
    user_id      text   NOT NULL COLLATE "C",
    item         text   NOT NULL COLLATE "C",
    serial       bigint NOT NULL,
    id           text   NOT NULL COLLATE "C",
    durability   bigint,
    enchantments json,
    PRIMARY KEY (game_id, user_id, item, serial)
) WITH (fillfactor = 80);

CREATE TABLE lootd.purchases (
    game_id    bigint NOT NULL,
    user_id    text   NOT NULL COLLATE "C",
    offer      text   NOT NULL COLLATE "C",
    bought     bigint NOT NULL,
    from_stock bigint NOT NULL,
    PRIMARY KEY (game_id, user_id, offer)
) WITH (fillfactor = 80);

CREATE TABLE lootd.jobs (
    game_id    bigint      NOT NULL,
    user_id    text        NOT NULL COLLATE "C",
    id         text        NOT NULL COLLATE "C",
    serial     bigint      NOT NULL,
    recipe     text        NOT NULL,
    quantity   bigint      NOT NULL,
    outputs    json,
    started_at timestamptz NOT NULL,
    ready_at   timestamptz NOT NULL,
    PRIMARY KEY (game_id, user_id, id)
);

-- Ids are drawn under the player's lock, so each player's rows are in the order that they happened.
CREATE TABLE lootd.ledger (
    game_id         bigint      NOT NULL,
    id              bigserial,
    at              timestamptz NOT NULL,
    delta           bigint      NOT NULL,
    balance         bigint      NOT NULL,
    content_version bigint      NOT NULL,
    user_id         text        NOT NULL COLLATE "C",
    command_id      text        NOT NULL COLLATE "C",
    asset           text        NOT NULL COLLATE "C",
    kind            text        NOT NULL,
    actor           text        NOT NULL,
    reason          text,
    counterparty    text        COLLATE "C",
    instance        text        COLLATE "C",
    PRIMARY KEY (game_id, id)
);
CREATE INDEX ledger_by_player ON lootd.ledger (game_id, user_id, id);
CREATE INDEX ledger_by_instance ON lootd.ledger (game_id, instance, id) WHERE instance IS NOT NULL;
CREATE INDEX ledger_by_counterparty ON lootd.ledger (game_id, counterparty, id)
    WHERE counterparty IS NOT NULL;

-- Combat ----------------------------------------------------------------------------------------

CREATE TABLE lootd.runs (
    game_id         bigint      NOT NULL,
    user_id         text        NOT NULL COLLATE "C",
    id              text        NOT NULL COLLATE "C",
    serial          bigint      NOT NULL,
    at              timestamptz NOT NULL,
    area            text        NOT NULL,
    level           bigint      NOT NULL,
    outcome         text        NOT NULL,
    content_version bigint      NOT NULL,
    seed            bigint      NOT NULL,
    inputs          json        NOT NULL,
    result          json        NOT NULL,
    PRIMARY KEY (game_id, user_id, id)
);
CREATE INDEX runs_in_order ON lootd.runs (game_id, user_id, serial) WHERE serial IS NOT NULL;
CREATE INDEX runs_by_age ON lootd.runs (game_id, at) WHERE at IS NOT NULL;

CREATE TABLE lootd.deaths (
    game_id         bigint      NOT NULL,
    user_id         text        NOT NULL COLLATE "C",
    run_id          text        NOT NULL COLLATE "C",
    serial          bigint      NOT NULL,
    at              timestamptz NOT NULL,
    area            text        NOT NULL,
    level           bigint      NOT NULL,
    coins_lost      bigint      NOT NULL,
    percent         numeric     NOT NULL,
    fatigue         numeric     NOT NULL,
    previous_streak bigint      NOT NULL,
    unarmed         boolean     NOT NULL,
    PRIMARY KEY (game_id, user_id, run_id)
);
CREATE INDEX deaths_in_order ON lootd.deaths (game_id, user_id, serial) WHERE serial IS NOT NULL;
CREATE INDEX deaths_by_age ON lootd.deaths (game_id, at) WHERE at IS NOT NULL;

-- Crops and skills ------------------------------------------------------------------------------

-- The last rolls are microseconds on the rules' cooldown clock, which may be the game's own.
CREATE TABLE lootd.crops (
    game_id           bigint      NOT NULL,
    user_id           text        NOT NULL COLLATE "C",
    id                text        NOT NULL COLLATE "C",
    serial            bigint      NOT NULL,
    crop              text        NOT NULL,
    by_server         boolean     NOT NULL,
    x                 bigint,
    y                 bigint,
    z                 bigint,
    planted_at        timestamptz NOT NULL,
    size              bigint      NOT NULL,
    reported_stage    bigint,
    climate           text        NOT NULL,
    lunar             text        NOT NULL,
    rarity            text        NOT NULL,
    climate_last_roll bigint,
    lunar_last_roll   bigint,
    rarity_last_roll  bigint,
    PRIMARY KEY (game_id, user_id, id)
) WITH (fillfactor = 50);

CREATE TABLE lootd.level_rewards (
    game_id bigint      NOT NULL,
    user_id text        NOT NULL COLLATE "C",
    skill   text        NOT NULL COLLATE "C",
    level   bigint      NOT NULL,
    paid_at timestamptz NOT NULL,
    PRIMARY KEY (game_id, user_id, skill, level)
);

-- Missions and boards ---------------------------------------------------------------------------

-- A mission of cadence `once` has the cycle 1970-01-01.
CREATE TABLE lootd.user_missions (
    game_id      bigint      NOT NULL,
    user_id      text        NOT NULL COLLATE "C",
    cycle_start  date        NOT NULL,
    mission_key  text        NOT NULL COLLATE "C",
    progress     bigint      NOT NULL,
    completed_at timestamptz,
    PRIMARY KEY (game_id, user_id, cycle_start, mission_key)
) WITH (fillfactor = 80);

-- A match guard: the match has paid this player, and will not again.
CREATE TABLE lootd.game_play_grants (
    game_id    bigint      NOT NULL,
    user_id    text        NOT NULL COLLATE "C",
    match_id   text        NOT NULL COLLATE "C",
    xp         bigint      NOT NULL,
    points     bigint      NOT NULL,
    week_start date, -- the board that the points went to; NULL after an erasure
    granted_at timestamptz NOT NULL,
    PRIMARY KEY (game_id, user_id, match_id)
);

-- The order of a board is (-points, reached_at, user_id), so a page is one row comparison away.
CREATE TABLE lootd.weekly_top (
    game_id      bigint      NOT NULL,
    user_id      text        NOT NULL COLLATE "C",
    week_start   date        NOT NULL,
    points       bigint      NOT NULL,
    event_points bigint      NOT NULL, -- the part of the points that no match guard accounts for
    reached_at   timestamptz NOT NULL,
    hidden       boolean     NOT NULL,
    PRIMARY KEY (game_id, user_id, week_start)
) WITH (fillfactor = 80);
CREATE INDEX weekly_top_in_order
    ON lootd.weekly_top (game_id, week_start, (-points), reached_at, user_id)
    INCLUDE (points) WHERE NOT hidden;

-- `ranks` is coins, xp or an objective. Boards that rank the same thing share their entries.
CREATE TABLE lootd.standings (
    game_id    bigint      NOT NULL,
    user_id    text        NOT NULL COLLATE "C",
    ranks      text        NOT NULL COLLATE "C",
    points     bigint      NOT NULL,
    reached_at timestamptz NOT NULL,
    hidden     boolean     NOT NULL,
    PRIMARY KEY (game_id, user_id, ranks)
) WITH (fillfactor = 80);
CREATE INDEX standings_in_order
    ON lootd.standings (game_id, ranks, (-points), reached_at, user_id)
    INCLUDE (points) WHERE NOT hidden;

-- What one transaction did to the visible entries of the boards, for each daemon's rank trees.
-- The arrays run side by side. A move names a week or what is ranked; NULL points are no entry.
CREATE TABLE lootd.board_moves (
    game_id    bigint      NOT NULL,
    position   bigint      NOT NULL,
    at         timestamptz NOT NULL, -- in real time
    renamed    boolean     NOT NULL, -- a player's name changed too
    weeks      date[]      NOT NULL,
    ranks      text[]      NOT NULL,
    old_points bigint[]    NOT NULL,
    new_points bigint[]    NOT NULL,
    PRIMARY KEY (game_id, position)
) WITH (toast_tuple_target = 8160); -- too short-lived to be worth compressing

-- Weeks that have entries and are not closed yet.
CREATE TABLE lootd.open_weeks (
    game_id    bigint      NOT NULL,
    week_start date        NOT NULL,
    closes_at  timestamptz NOT NULL,
    PRIMARY KEY (game_id, week_start)
);
CREATE INDEX open_weeks_by_closing ON lootd.open_weeks (closes_at);

CREATE TABLE lootd.payouts (
    game_id    bigint      NOT NULL,
    user_id    text        NOT NULL COLLATE "C",
    week_start date        NOT NULL,
    rank       bigint      NOT NULL,
    rewards    json        NOT NULL,
    paid_at    timestamptz,
    PRIMARY KEY (game_id, user_id, week_start)
);
CREATE INDEX payouts_due ON lootd.payouts (game_id, week_start, user_id) WHERE paid_at IS NULL;

-- The feed, the receipts and the admin log ------------------------------------------------------

CREATE TABLE lootd.events (
    game_id   bigint      NOT NULL,
    position  bigint      NOT NULL,
    at        timestamptz NOT NULL, -- in the game's time
    stored_at timestamptz NOT NULL, -- in real time
    user_id   text        NOT NULL COLLATE "C",
    type      text        NOT NULL,
    body      json        NOT NULL, -- as in a reply: {"type": ..., "player": ..., ...}
    PRIMARY KEY (game_id, position)
);
CREATE INDEX events_by_player ON lootd.events (game_id, user_id, position);

CREATE TABLE lootd.idempotency_keys (
    game_id     bigint      NOT NULL,
    created_at  timestamptz NOT NULL, -- in real time
    key         bytea       NOT NULL,
    fingerprint bytea       NOT NULL,
    players     text        NOT NULL, -- whom the reply may name, each id between two newlines
    reply       text        NOT NULL,
    PRIMARY KEY (game_id, key)
);
CREATE INDEX idempotency_keys_by_age ON lootd.idempotency_keys (game_id, created_at)
    WHERE created_at IS NOT NULL;

CREATE TABLE lootd.admin_log (
    game_id    bigint      NOT NULL,
    id         bigserial,
    at         timestamptz NOT NULL, -- in real time
    actor      text        NOT NULL,
    action     text        NOT NULL,
    user_id    text        COLLATE "C",
    subject    text,
    command_id text        NOT NULL,
    PRIMARY KEY (game_id, id)
);
CREATE INDEX admin_log_by_player ON lootd.admin_log (game_id, user_id) WHERE user_id IS NOT NULL;
