/*
 * Counters, gauges and histograms, from any thread, in Prometheus's text format. A metric is a
 * constant that its user declares; it shows once it has been touched. Past a fixed number of
 * series, a metric's new label values are counted as "other".
 */
#pragma once

#include "lootd/base/buffer.h"
#include "lootd/base/number.h"

enum metric_type { METRIC_COUNTER, METRIC_GAUGE, METRIC_HISTOGRAM };

enum { MOST_LABELS = 2, MOST_BUCKETS = 14 };

struct metric {
    const char *name;
    enum metric_type type;
    const char *help;
    const char *labels[MOST_LABELS];
    int64_t buckets[MOST_BUCKETS]; /* upper bounds, ascending; the rest are 0 */
    int64_t per_unit;              /* SECOND, where values are microseconds; else 0 */
};

struct metrics *metrics_new(void);
void metrics_free(struct metrics *metrics);

/*
 * Adds to a counter, sets a gauge, or observes a value in a histogram. The values of the labels,
 * NULL where the metric has none, are copied.
 */
void metrics_record(struct metrics *metrics, const struct metric *metric, const char *first,
                    const char *second, int64_t value);

void metrics_write(struct metrics *metrics, struct buffer *out);
