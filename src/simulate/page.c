/* Fills in web/report/page.html, where {{PATH}} is an asset and {{report}} the report. */
#include <string.h>

#include "lootd/base/asset.h"
#include "lootd/simulate/report.h"

/* In JSON, a < can only be inside a string. Escaped, it cannot end the script that holds it. */
static void add_report(struct buffer *out, const char *report)
{
    for (; *report; report++) {
        if (*report == '<')
            buffer_add_text(out, "\\u003c");
        else
            buffer_add_char(out, *report);
    }
}

void report_write_page(struct buffer *out, const char *report)
{
    struct arena arena = {0};
    const char *rest = asset_find("web/report/page.html")->bytes;
    for (const char *open; (open = strstr(rest, "{{"));) {
        const char *close = strstr(open, "}}");
        const struct asset *asset =
            asset_find(arena_text_n(&arena, open + 2, (size_t)(close - open - 2)));
        buffer_add(out, rest, (size_t)(open - rest));
        if (asset)
            buffer_add(out, asset->bytes, asset->length);
        else
            add_report(out, report);
        rest = close + 2;
    }
    buffer_add_text(out, rest);
    arena_free(&arena);
}
