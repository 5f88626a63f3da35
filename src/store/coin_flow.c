#include "lootd/store/coin_flow.h"

#include "lootd/game/economy/goods.h"
#include "lootd/store/flow_sums.h"

/* What covers the buckets: stretches of whole hours and minutes, and the minutes that edges cut. */
struct cover {
    struct array grains, starts, ends;
    struct array cut_minutes;
};

static instant round_down(instant at, int64_t length)
{
    return at - (at % length + length) % length;
}

static instant round_up(instant at, int64_t length)
{
    return round_down(at + length - 1, length);
}

static void add_stretch(struct cover *cover, const char *grain, instant start, instant end)
{
    if (start >= end)
        return;
    array_add(&cover->grains, param_text(grain));
    array_add(&cover->starts, param_instant(start));
    array_add(&cover->ends, param_instant(end));
}

static struct cover cover_of(struct arena *arena, const instant_list *edges)
{
    struct array times = {arena, SQL_INSTANT};
    struct cover cover = {{arena, SQL_TEXT}, times, times, times};
    for (size_t i = 0; i + 1 < edges->count; i++) {
        instant start = round_up(edges->at[i], MINUTE), end = round_down(edges->at[i + 1], MINUTE);
        instant first_hour = int_min(round_up(start, HOUR), end);
        instant after_hours = int_max(round_down(end, HOUR), first_hour);
        add_stretch(&cover, "minute", start, first_hour);
        add_stretch(&cover, "hour", first_hour, after_hours);
        add_stretch(&cover, "minute", after_hours, end);
    }
    VEC_EACH (edge, *edges) {
        if (*edge % MINUTE != 0)
            array_add(&cover.cut_minutes, param_instant(round_down(*edge, MINUTE)));
    }
    return cover;
}

/* In these two, $3 is the mark and $4 the cut minutes, which are read from the ledger itself. */
#define CUT_MINUTES                                                                              \
    "(SELECT at, ends_at, min(first_id) AS first, max(last_id) AS last, sum(entries) AS entries" \
    "   FROM lootd.flow_sums"                                                                    \
    "  WHERE game_id = $1 AND asset = $2 AND grain = 'minute' AND at = ANY ($4)"                 \
    "  GROUP BY at, ends_at) AS cut"
#define ENTRIES_OF_CUT                                                                       \
    " FROM lootd.ledger WHERE game_id = $1 AND id BETWEEN cut.first AND least(cut.last, $3)" \
    "  AND asset = $2 AND at >= cut.at AND at < cut.ends_at"

static const char flows_statement[] =
    "SELECT width_bucket(at, $5) - 1 AS bucket, kind,"
    "       least(sum(made), $9)::bigint AS made, least(sum(spent), $9)::bigint AS spent"
    "  FROM (SELECT cell.* FROM unnest($6, $7, $8) AS stretch (grain, start, stop), LATERAL ("
    "            SELECT at, kind, made, spent FROM lootd.flow_sums"
    "             WHERE game_id = $1 AND asset = $2 AND grain = stretch.grain"
    "               AND at >= stretch.start AND at < stretch.stop OFFSET 0) AS cell"
    "        UNION ALL"
    "        SELECT at, kind, greatest(delta, 0), greatest(-delta, 0) FROM ("
    "            SELECT entry.* FROM " CUT_MINUTES ","
    "                   LATERAL (SELECT at, kind, delta" ENTRIES_OF_CUT " OFFSET 0) AS entry"
    "            UNION ALL"
    "            SELECT at, kind, delta FROM lootd.ledger"
    "             WHERE game_id = $1 AND id > $3 AND asset = $2) AS entries) AS parts"
    " WHERE at >= $5[1] AND at < $5[cardinality($5)]"
    " GROUP BY bucket, kind ORDER BY bucket, kind";

/* Pruning and erasure take entries that the sums still have. */
static const char thinned_statement[] = "SELECT max(ends_at) AS until FROM " CUT_MINUTES
                                        " WHERE entries > (SELECT count(*)" ENTRIES_OF_CUT ")";

bool coin_flow_summarise(struct db *db, int64_t game_id, const char *asset,
                         const instant_list *edges, struct coin_flow_summary *summary)
{
    struct figure_mark mark = figure_mark_read(db, game_id);
    struct cover cover = cover_of(db_arena(db), edges);
    struct array bounds = {db_arena(db), SQL_INSTANT};
    VEC_EACH (edge, *edges)
        array_add(&bounds, param_instant(*edge));

    struct result *thinned = DB_QUEUE(db, thinned_statement, param_int(game_id), param_text(asset),
                                      param_int(mark.summed), param_array(&cover.cut_minutes));
    struct result *found =
        DB_QUERY(db, flows_statement, param_int(game_id), param_text(asset), param_int(mark.summed),
                 param_array(&cover.cut_minutes), param_array(&bounds), param_array(&cover.grains),
                 param_array(&cover.starts), param_array(&cover.ends), param_int(AMOUNT_MAX));

    instant cut_at =
        int_max(mark.lost_until, result_next(thinned) ? result_instant(thinned, "until") : UNSET);
    *summary = (struct coin_flow_summary){.cut_at = cut_at >= edges->at[0] ? cut_at : UNSET};
    while (result_next(found)) {
        const char *kind = result_text(found, "kind");
        coin_flow_list *list = goods_only_move(kind) ? &summary->moves : &summary->flows;
        *VEC_PUSH(db_arena(db), *list) =
            (struct coin_flow){edges->at[result_int(found, "bucket")], kind,
                               result_int(found, "made"), result_int(found, "spent")};
    }
    return db_ok(db);
}
