-- Spreads lootd's tables over the workers of a Citus cluster, by game. Run it on the coordinator as
-- lootd's own role, after `lootd migrate`. Running it again takes in the tables of a new version.
--
-- Each game lies wholly on one worker, so its transactions touch no other. The directory of games
-- and keys, which is small and is read across games, stays on the coordinator.

-- The first table takes citus.shard_count, and the others follow it.
SELECT create_distributed_table('lootd.heads', 'game_id', colocate_with => 'none')
 WHERE 'lootd.heads'::regclass NOT IN (SELECT logicalrelid FROM pg_dist_partition);

SELECT count(create_distributed_table(oid, 'game_id', colocate_with => 'lootd.heads')) AS spread
  FROM pg_class
 WHERE relnamespace = 'lootd'::regnamespace AND relkind = 'r' AND relname <> 'keys'
   AND oid IN (SELECT attrelid FROM pg_attribute WHERE attname = 'game_id')
   AND oid NOT IN (SELECT logicalrelid FROM pg_dist_partition);
