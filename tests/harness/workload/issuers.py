"""Issuers that are put, put again and deleted. Each has a secret, so no key set is fetched.

These writes ignore Idempotency-Key, so each try whose outcome is unknown may count too, and one
that was given up on may do so after later commands.
"""

from collections import defaultdict

from harness.workload.system import System, miscounted, play

MOST_KEPT = 4
STORED = "SELECT name, settings, secret FROM lootd.issuers WHERE game_id = %s AND name <> 'town'"


class Issuers(System):
    def __init__(self, workload):
        super().__init__(workload)
        self.commands = defaultdict(list)  # those that were acknowledged, by name and in order
        self.room = 0 if workload.parent else MOST_KEPT  # a child has its parent's
        self.idle = []

    @play(1.2)
    def put_or_delete(self, _):
        """No two plays have one issuer at a time, so its commands have an order."""
        if self.room:
            self.room -= 1
            yield from self._put(self.fresh("issuer"))
        elif self.idle:
            yield from self.dice.choice((self._put, self._delete))(self.take(self.idle))

    def _put(self, name):
        body = {
            "issuer": f"https://{name}.example",
            "audience": self.fresh("audience"),
            "prefix": f"{name}:",
            "secret": self.fresh("secret").ljust(32, "."),
        }
        put = self.as_admin("PUT", f"/issuers/{name}", body)
        yield put
        self.commands[name].append(put)
        self.idle.append(name)

    def _delete(self, name):
        deletion = self.as_admin("DELETE", f"/issuers/{name}", None, "not_found")
        yield deletion
        self.commands[name].append(deletion)
        self.room += 1

    def check(self, database, game_id, logged):
        rows = database.sql(STORED, game_id)
        stored = {name: {**settings, "secret": secret} for name, settings, secret in rows}
        for name in stored.keys() | self.commands.keys():
            commands = self.commands.get(name, [])
            may_be_last = commands[-1:] + [each for each in commands if each.may_come_late]
            if stored.get(name) not in [each.body for each in may_be_last]:
                yield f"issuer {name} is {'not as it was left' if name in stored else 'missing'}"
            for action, method in ("put_issuer", "PUT"), ("delete_issuer", "DELETE"):
                sent = [each for each in commands if each.method == method]
                doubts = sum(each.doubts for each in sent)
                yield from miscounted(logged, action, name, len(sent), doubts)
