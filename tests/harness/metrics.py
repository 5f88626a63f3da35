"""Reads /metrics, and holds it to Prometheus's text format."""

import re

NAME = r"[a-zA-Z_][a-zA-Z0-9_]*"
LABEL = rf'({NAME})="((?:[^"\\\n]|\\["\\n])*)"'
SAMPLE = re.compile(rf"(?P<name>{NAME})(?P<labels>{{{LABEL}(,{LABEL})*}})? (?P<value>\S+)")
HEADING = re.compile(rf"# HELP ({NAME}) \S.*\n# TYPE \1 (counter|gauge|histogram)\n")


def scrape(daemon):
    """Every sample, as (name, labels, value)."""
    before, *parts = HEADING.split(daemon.admin.get("/metrics").text)
    assert before == "" and len(set(parts[::3])) == len(parts[::3])
    samples = []
    for family, kind, lines in zip(parts[::3], parts[1::3], parts[2::3]):
        suffixes = ("_bucket", "_sum", "_count") if kind == "histogram" else ("",)
        assert lines.endswith("\n") and family.endswith("_total") == (kind == "counter")
        for line in lines.splitlines():
            sample = SAMPLE.fullmatch(line)
            assert sample and sample["name"].removeprefix(family) in suffixes, line
            labels = dict(re.findall(LABEL, sample["labels"] or ""))
            samples.append((sample["name"], labels, float(sample["value"])))
    assert len({(name, str(labels)) for name, labels, _ in samples}) == len(samples)
    return samples


def total(samples, name, **labels):
    return sum(value for n, has, value in samples if n == name and labels.items() <= has.items())
