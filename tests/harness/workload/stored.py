"""What a game's tables hold, under the names of the workload's accounts."""

from collections import Counter, defaultdict

from harness.workload.system import assets, waiting

ACCOUNTS = """
          SELECT game_id, user_id, account, amount FROM lootd.players, LATERAL (VALUES
                 ('coins', coins), ('xp', xp), ('Mined', (scores->>'Mined')::bigint),
                 ('pity', (pity->>'cave')::bigint), ('member', (clan IS NOT NULL)::int),
                 ('unranked', unranked::int)) AS own (account, amount)
UNION ALL SELECT game_id, user_id, item, quantity FROM lootd.holdings
UNION ALL SELECT game_id, user_id, reason, delta FROM lootd.ledger
           WHERE asset = 'coins' AND reason LIKE 'note-%%'
UNION ALL SELECT game_id, user_id, 'points', points FROM lootd.weekly_top
UNION ALL SELECT game_id, user_id, 'board ' || board, points FROM lootd.board_scores
           WHERE board <> 'clans'
UNION ALL SELECT game_id, user_id, 'matches', 1 FROM lootd.game_play_grants
UNION ALL SELECT game_id, user_id, 'runs', 1 FROM lootd.runs
UNION ALL SELECT game_id, user_id, 'crops', 1 FROM lootd.crops
UNION ALL SELECT game_id, user_id, 'jobs', 1 FROM lootd.jobs
UNION ALL SELECT game_id, user_id, 'streak', length FROM lootd.streaks
UNION ALL SELECT game_id, user_id, 'pass points', points FROM lootd.seasons
UNION ALL SELECT game_id, user_id, 'premium', premium::int FROM lootd.seasons
UNION ALL SELECT game_id, user_id, 'read letters', 1 FROM lootd.mail WHERE claimed
UNION ALL SELECT game_id, user_id, 'save version', version FROM lootd.saves WHERE key = 'slot'
UNION ALL SELECT game_id, user_id, 'save value', value::text::bigint FROM lootd.saves
           WHERE key = 'slot'
UNION ALL SELECT game_id, user_id, 'drafts', 1 FROM lootd.saves WHERE key <> 'slot'
UNION ALL SELECT game_id, user_id, 'logins', 1 FROM lootd.logins
UNION ALL SELECT game_id, user_id, 'moves', 1 FROM lootd.credentials WHERE kind = 'old_device'
UNION ALL SELECT game_id, 'shop', 'sold ' || offer, sold FROM lootd.stock
UNION ALL SELECT game_id, 'game', 'broadcasts', 1 FROM lootd.broadcasts
UNION ALL SELECT game_id, 'game', 'campaigns', 1 FROM lootd.campaigns
UNION ALL SELECT game_id, 'game', 'tombstones', 1 FROM lootd.tombstones
"""

# The day on which a command counted is a race with the clock, so these two follow from the tables.
EARNED_BY_THE_CLOCK = """
          SELECT game_id, user_id, 'energy', delta FROM lootd.ledger WHERE kind = 'refill'
UNION ALL SELECT game_id, user_id, 'cup', 1 FROM (
                 SELECT game_id, user_id,
                        rank() OVER (PARTITION BY game_id, week_start ORDER BY points DESC)
                   FROM lootd.weekly_top
                  UNION ALL
                 SELECT game_id, user_id, rank() OVER (
                        PARTITION BY game_id, board, cycle_start, group_number ORDER BY points DESC)
                   FROM lootd.board_scores WHERE board IN ('daily', 'league')) AS ranks
           WHERE rank = 1
"""

UNCLAIMED = """
          SELECT user_id, rewards, goods FROM lootd.mail WHERE game_id = %s AND NOT claimed
UNION ALL SELECT user_id, rewards, NULL FROM lootd.claims WHERE game_id = %s
UNION ALL SELECT 'game', NULL, bank FROM lootd.clans WHERE game_id = %s
"""

CHORES_LEFT = """
SELECT (SELECT count(*) FROM lootd.listings WHERE ended_at IS NULL)
     + (SELECT count(*) FROM lootd.reversals WHERE done_at IS NULL)
     + (SELECT count(*) FROM lootd.players WHERE erases_at IS NOT NULL)
     + (SELECT count(*) FROM lootd.open_weeks)
     + (SELECT count(*) FROM lootd.board_cycles WHERE closes_at IS NOT NULL AND stage <> 'closed')
     + (SELECT count(*) FROM lootd.payouts WHERE paid_at IS NULL)
"""

WEBHOOKS_BEHIND = """
SELECT count(*) FROM lootd.webhooks JOIN lootd.heads USING (game_id) WHERE position < feed_position
"""

LOGGED = "SELECT game_id, action, subject, 1 FROM lootd.admin_log"


def sums(database, game_id, rows):
    statement = f"""SELECT owner, account, sum(amount)
                      FROM ({rows}) AS stored (game_id, owner, account, amount)
                     WHERE game_id = %s AND amount <> 0 GROUP BY owner, account"""
    books = defaultdict(Counter)
    for owner, account, amount in database.sql(statement, game_id):
        books[owner][account] = int(amount)
    return books


def accounts(database, game_id):
    books = sums(database, game_id, ACCOUNTS)
    for owner, rewards, lots in database.sql(UNCLAIMED, *[game_id] * 3):
        books[owner].update(waiting(assets(rewards or {})))
        for lot in lots or ():
            whose = "game" if lot["asset"] == "timber" else owner
            books[whose].update(waiting({lot["asset"]: lot["quantity"]}))
    return books
