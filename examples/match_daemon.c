/*
 * Reports finished matches to lootd, so that none is lost or paid twice. Each line of its input is
 * a match: its id, its mode, and its players, with a + before each winner.
 *
 *     echo 'match-17 speed +ann bob' |
 *         LOOTD_KEY=... match_daemon http://127.0.0.1:8080/v1/games/demo
 *
 * A request that got no answer may have been carried out. So each try sends the same bytes with the
 * same Idempotency-Key, and lootd answers a repeat with the reply that was lost.
 */
#include <curl/curl.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>

#define SPACES " \t\r\n"

enum { MOST_TRIES = 12, FIRST_PAUSE_MS = 100, LONGEST_PAUSE_MS = 30000, TIMEOUT_MS = 20000 };

struct answer {
    long status; /* 0 where none came */
    curl_off_t retry_after_seconds;
    json_t *body;
};

static uint64_t random_bits(void)
{
    uint64_t bits;
    if (getrandom(&bits, sizeof bits, 0) != sizeof bits)
        abort();
    return bits;
}

/* `ended_at` makes a report that gets through after midnight count for the day it was played. */
static json_t *read_match(char *line)
{
    char ended_at[sizeof "2026-01-05T09:30:00Z"];
    strftime(ended_at, sizeof ended_at, "%FT%TZ", gmtime(&(time_t){time(NULL)}));
    const char *id = strtok(line, SPACES);
    const char *mode = strtok(NULL, SPACES);

    json_t *players = json_array();
    for (const char *name; (name = strtok(NULL, SPACES));) {
        bool won = name[0] == '+';
        if (json_array_append_new(players, json_pack("{ss sb}", "id", name + won, "won", won))) {
            json_decref(players);
            return NULL;
        }
    }
    return json_pack("{ss ss ss so}", "match_id", id, "mode", mode, "ended_at", ended_at, "players",
                     players);
}

static struct answer try_once(CURL *curl)
{
    struct answer answer = {0};
    char *text = NULL;
    size_t length = 0;
    FILE *sink = open_memstream(&text, &length);
    if (!sink)
        return answer;
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, sink);
    CURLcode outcome = curl_easy_perform(curl);
    fclose(sink);

    if (outcome == CURLE_OK) {
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &answer.status);
        curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &answer.retry_after_seconds);
        answer.body = json_loadb(text, length, 0, NULL);
    } else {
        fprintf(stderr, "no answer: %s\n", curl_easy_strerror(outcome));
    }
    free(text);
    return answer;
}

/* Any other refusal would only come again. */
static bool may_pass(long status)
{
    return status == 0 || status == 408 || status == 429 || status >= 500;
}

/* The pauses double, and are partly random so that many servers do not come back at once. */
static struct answer try_until_answered(CURL *curl)
{
    long pause_ms = FIRST_PAUSE_MS;
    for (int tries = 1;; tries++) {
        struct answer answer = try_once(curl);
        if (!may_pass(answer.status) || tries == MOST_TRIES)
            return answer;
        json_decref(answer.body);

        long jitter_ms = (long)(random_bits() % (uint64_t)pause_ms);
        long wait_ms = answer.retry_after_seconds * 1000 + pause_ms / 2 + jitter_ms;
        nanosleep(&(struct timespec){wait_ms / 1000, wait_ms % 1000 * 1000000}, NULL);
        pause_ms = pause_ms * 2 < LONGEST_PAUSE_MS ? pause_ms * 2 : LONGEST_PAUSE_MS;
    }
}

static const char *text_in(const json_t *object, const char *name)
{
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "?";
}

static bool print_answer(const char *match_id, const struct answer *answer)
{
    if (answer->status != 200) {
        fprintf(stderr, "%s was not recorded (%ld): %s\n", match_id, answer->status,
                text_in(answer->body, "detail"));
        return false;
    }
    const json_t *players = json_object_get(answer->body, "players");
    for (size_t i = 0; i < json_array_size(players); i++) {
        const json_t *player = json_array_get(players, i);
        printf("%s %s %s: %lld points, %lld XP\n", match_id, text_in(player, "id"),
               text_in(player, "status"), json_integer_value(json_object_get(player, "points")),
               json_integer_value(json_object_get(player, "xp")));
    }
    return fflush(stdout) == 0;
}

/* A match that is reported anew has another key, and lootd answers "duplicate" for its players. */
static bool report(CURL *curl, const json_t *match)
{
    char key[64];
    snprintf(key, sizeof key, "Idempotency-Key: %016" PRIx64 "%016" PRIx64, random_bits(),
             random_bits());
    struct curl_slist *headers = curl_slist_append(NULL, key);
    char *body = json_dumps(match, JSON_COMPACT);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body);

    struct answer answer = try_until_answered(curl);
    bool is_recorded = print_answer(text_in(match, "match_id"), &answer);
    json_decref(answer.body);
    free(body);
    curl_slist_free_all(headers);
    return is_recorded;
}

static bool report_all(CURL *curl, FILE *input)
{
    bool all_recorded = true;
    char *line = NULL;
    for (size_t size = 0; getline(&line, &size, input) > 0;) {
        json_t *match = read_match(line);
        if (!match)
            fputs("a line is not \"MATCH MODE +WINNER LOSER ...\" in UTF-8\n", stderr);
        all_recorded &= match && report(curl, match);
        json_decref(match);
    }
    free(line);
    return all_recorded;
}

int main(int argc, char **argv)
{
    const char *key = getenv("LOOTD_KEY");
    char url[2048];
    if (argc != 2 || !key || snprintf(url, sizeof url, "%s/matches", argv[1]) >= (int)sizeof url) {
        fputs("usage: LOOTD_KEY=SERVER_KEY match_daemon http://HOST/v1/games/GAME\n", stderr);
        return 2;
    }

    CURL *curl = curl_easy_init();
    if (!curl)
        return EXIT_FAILURE;
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
    curl_easy_setopt(curl, CURLOPT_XOAUTH2_BEARER, key);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, (long)TIMEOUT_MS);
    bool all_recorded = report_all(curl, stdin);
    curl_easy_cleanup(curl);
    return all_recorded ? EXIT_SUCCESS : EXIT_FAILURE;
}
