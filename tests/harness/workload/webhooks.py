"""Webhooks that come and go, and one that stands throughout and must be sent the whole feed.

A creation ignores Idempotency-Key, so each try whose outcome is unknown may leave a twin. As the
manual says, the client finds those in the list and deletes them.
"""

import json
from collections import Counter

from harness.workload.system import System, miscounted, play

MOST_KEPT = 2
STANDING = "standing"
STORED = "SELECT id, url, secret FROM lootd.webhooks WHERE game_id = %s"


class Webhooks(System):
    def __init__(self, workload):
        super().__init__(workload)
        self.receiver, self.posted = workload.receiver, []
        url = f"{self.receiver.url}/{STANDING}"
        made = workload.game.admin.post("/webhooks", {"url": url})
        self.kept = {made["id"]: (url, made["secret"])}
        self.creations, self.deleted = {}, set()  # commands by URL, and ids
        self.twins = {}  # the URL of each that was seen
        self.room, self.deletable = MOST_KEPT, []

    @play(0.8)
    def make_or_delete(self, _):
        if self.room:
            self.room -= 1
            yield from self._make()
        elif self.deletable:
            webhook = self.take(self.deletable)
            yield from self._delete(webhook)
            del self.kept[webhook]
            self.room += 1

    def _make(self):
        url = f"{self.receiver.url}/{self.fresh('webhook')}"
        body = {"url": url, "events": ["prize_paid"]}
        creation = self.as_admin("POST", "/webhooks", body, "limit_reached")
        made = yield creation
        self.creations[url] = creation
        if made:
            self.kept[made["id"]] = url, made["secret"]
            self.deletable.append(made["id"])
        else:  # twins have filled the game
            self.room += 1
        if creation.doubts or not made:
            yield from self._delete_twins()

    def _delete_twins(self):
        listed = yield self.as_admin("GET", "/webhooks")
        for webhook in listed["webhooks"]:
            is_known = webhook["id"] in self.kept or webhook["id"] in self.deleted
            if webhook["url"] in self.creations and not is_known:
                self.twins[webhook["id"]] = webhook["url"]
                yield from self._delete(webhook["id"])

    def _delete(self, webhook):
        self.deleted.add(webhook)
        yield self.as_admin("DELETE", f"/webhooks/{webhook}", None, "not_found")

    def hear(self, _):
        """Keeps only the events of the posts, since a long storm has very many."""
        posts = self.receiver.posts[:]
        del self.receiver.posts[: len(posts)]
        for post in posts:
            if post.path.endswith(STANDING):
                self.posted.append(json.dumps(json.loads(post.body)["data"], sort_keys=True))

    def check(self, database, game_id, logged):
        stored = {webhook: tuple(rest) for webhook, *rest in database.sql(STORED, game_id)}
        for webhook, made in self.kept.items():
            if stored.pop(webhook, None) != made:
                yield f"webhook {webhook} is not as it was made"
        for webhook, (url, _) in stored.items():
            may_be_late = url in self.creations and self.creations[url].may_come_late
            if webhook in self.deleted or not may_be_late:
                yield f"webhook {webhook} should not be there"

        twins = {**self.twins, **{webhook: url for webhook, (url, _) in stored.items()}}
        for url, count in Counter(twins.values()).items():
            if url in self.creations and count > self.creations[url].doubts:
                yield f"{url} has {count} twins, and fewer tries in doubt"
        # A twin was never acknowledged, so a failover may take it back after it was listed.
        taken_back = self.twins.keys() - {*logged["create_webhook"], *logged["delete_webhook"]}
        for webhook in (self.kept.keys() | self.deleted) - taken_back:
            yield from miscounted(logged, "create_webhook", webhook, 1)
            yield from miscounted(logged, "delete_webhook", webhook, webhook in self.deleted)
        yield from self._check_posts()

    def _check_posts(self):
        """Among the posts are repeats, and events that a failover took back."""
        self.hear(None)
        posted = iter(self.posted)
        for event in self.workload.feed:
            if json.dumps(event, sort_keys=True) not in posted:
                yield f"the standing webhook was not sent event {event['id']} in its turn"
                return
