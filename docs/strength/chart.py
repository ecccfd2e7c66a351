"""Draws chart.svg, of score against CPU time, from the bench output and peers.csv beside it."""

import csv
import json
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

FOLDER = Path(__file__).parent
LEVELS = ["instant", "fast", "strong", "deep"]
OURS = "#0072b2"
PEERS = ["#d55e00", "#009e73", "#cc79a7"]
# Text stays text, and the same figures give the same file.
STYLE = {"svg.fonttype": "none", "svg.hashsalt": "tilemax", "font.size": 10}


def draw_levels(axes: Axes) -> None:
    runs = [json.loads((FOLDER / f"{level}.json").read_text()) for level in LEVELS]
    seconds, scores, intervals = (
        [run[field] for run in runs] for field in ("cpu_seconds_per_game", "mean_score", "ci95")
    )
    axes.errorbar(seconds, scores, intervals, marker="o", capsize=3, color=OURS, label="tilemax (0.2 GB)")
    for level, x, y, interval in zip(LEVELS, seconds, scores, intervals, strict=True):
        axes.annotate(level, (x, y + interval), (0, 7), textcoords="offset points", ha="right", color=OURS)


def draw_peers(axes: Axes) -> None:
    rows = csv.DictReader((FOLDER / "peers.csv").read_text().splitlines())
    for (engine, group), colour in zip(groupby(rows, itemgetter("engine")), PEERS, strict=True):
        points = list(group)
        seconds = [float(point["cpu_seconds_per_game"]) for point in points]
        scores = [float(point["mean_score"]) for point in points]
        faces = [colour if point["source"] == "measured" else "white" for point in points]
        axes.plot(seconds, scores, "--", color=colour, label=engine)
        axes.scatter(seconds, scores, facecolors=faces, edgecolors=colour, zorder=3)


def main() -> None:
    with rc_context(STYLE):
        figure = Figure(figsize=(7.5, 4.2), layout="constrained")
        axes = figure.subplots()
        draw_levels(axes)
        draw_peers(axes)
        axes.set(xscale="log", xlim=(0.002, 6000), xlabel="CPU seconds a game", ylabel="mean score")
        axes.xaxis.set_major_formatter("{x:,g}")
        axes.yaxis.set_major_formatter("{x:,.0f}")
        axes.grid(alpha=0.3)
        axes.legend(loc="lower right", title="filled: measured; hollow: published", fontsize=9)
        figure.savefig(FOLDER / "chart.svg", metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
