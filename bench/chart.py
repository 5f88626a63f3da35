"""Draws the manual's chart from the figures of load.py: chart.py FIGURES.json > CHART.svg"""

import json
import sys
from pathlib import Path
from typing import Any

WIDTH, LEFT, RIGHT, TOP, ROW, BAR = 720, 170, 150, 56, 46, 15
OURS, THEIRS, INK = "#2563eb", "#9ca3af", "#1f2937"


def text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{INK}">{words}</text>'


def bar(x: float, y: float, width: float, colour: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.1f}" height="{BAR}" fill="{colour}"/>'


def row(figure: dict[str, Any], y: float, scale: float) -> list[str]:
    ours, theirs = figure["yardsticks"], figure["nakama"]
    return [
        text(LEFT - 10, y + BAR + 5, figure["title"], "end"),
        bar(LEFT, y, ours * scale, OURS),
        text(LEFT + ours * scale + 6, y + 12, f"{ours:.2f} ({ours / theirs:.1f} times)"),
        bar(LEFT, y + BAR + 2, theirs * scale, THEIRS),
        text(LEFT + theirs * scale + 6, y + BAR + 14, f"{theirs:g}"),
    ]


def main() -> None:
    figures = [f for f in json.loads(Path(sys.argv[1]).read_text())["figures"] if f["nakama"]]
    scale = (WIDTH - LEFT - RIGHT) / max(figure["yardsticks"] for figure in figures)
    height = TOP + ROW * len(figures)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}"'
        ' font-family="sans-serif" font-size="13">',
        f'<rect width="{WIDTH}" height="{height}" fill="white"/>',
        text(LEFT, 20, "Requests a second, in yardsticks"),
        bar(LEFT, 29, BAR, OURS) + text(LEFT + 21, 41, "lootd"),
        bar(LEFT + 80, 29, BAR, THEIRS) + text(LEFT + 101, 41, "Nakama 3.39"),
    ]
    for index, figure in enumerate(figures):
        parts += row(figure, TOP + ROW * index, scale)
    print("\n".join([*parts, "</svg>"]))


if __name__ == "__main__":
    main()
