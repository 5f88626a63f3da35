"""Requests that are under way at the same time."""

from concurrent.futures import ThreadPoolExecutor


def at_once(count, send):
    """The results of send(0) to send(count - 1), each on a thread of its own."""
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(send, range(count)))
