"""Reporting matches and reading boards, for the tests of missions, leaderboards and prizes."""

import uuid

MONDAY = "2026-01-05T12:00:00Z"


def report(game, winners=(), losers=(), code=None, **fields):
    """Reports a match, new unless it has a `match_id`. A player is an id, or a listing."""
    players = [
        {"won": won, **(player if isinstance(player, dict) else {"id": player})}
        for won, side in ((True, winners), (False, losers))
        for player in side
    ]
    return game.post(
        "/matches", {"match_id": uuid.uuid4().hex, "players": players, **fields}, code=code
    )


def gains(reply):
    return [(player["status"], player["points"], player["xp"]) for player in reply["players"]]


def places(view):
    return [(entry["rank"], entry["player"], entry["points"]) for entry in view["entries"]]


def top(game, board="weekly", **query):
    """A whole board, page by page."""
    page = game.get(f"/leaderboards/{board}", query=query)
    found = places(page)
    while page["next_cursor"]:
        page = game.get(f"/leaderboards/{board}", query={**query, "cursor": page["next_cursor"]})
        found += places(page)
    assert page["total"] == len(found)
    return found


def standing(game, player, board="weekly", **query):
    return game.get(f"/leaderboards/{board}/players/{player}", query=query)


def stored_id(database, game):
    """The game's `game_id` in the tables."""
    return database.value("SELECT id FROM lootd.games WHERE name = %s", game.id)
