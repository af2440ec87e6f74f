#!/usr/bin/env python3
"""Plays the engine against itself, and holds the win chances that it gave against the results.

The games start from the match book, which training never sees. Proven positions are left out.
"""

import argparse
import json
import math
import re
import statistics
import subprocess
import tempfile
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from timing import ROOT

WHITES_POINTS = {"1-0": 1.0, "0-1": 0.0, "1/2-1/2": 0.5}
# For each ply that was searched without a proof, the mover's win chance and the points they got.
Forecasts = dict[int, tuple[float, float]]


def run(program: Path, *words: object) -> str:
    command = [str(word) for word in (program, *words)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def logit_per_step(program: Path) -> float:
    """Asks the program how it turns a score into a win chance."""
    lopsided = ("--position", "/ / e4 e6 / 10 7 / 1", "--size", "9x9", "--depth", 4)
    line = json.loads(run(program, "analyse", *lopsided, "--json"))["lines"][0]
    return float(math.log(line["win_chance"] / (1 - line["win_chance"])) / (line["score"] / 100))


def forecasts(record: str, slope: float) -> Forecasts:
    result = re.search(r'\[Result "(.*)"\]', record)
    assert result, "a match saves only finished games"
    white = WHITES_POINTS[result[1]]
    return {
        ply: (1 / (1 + math.exp(-slope * float(score[1]))), 1 - white if ply % 2 else white)
        for ply, comment in enumerate(re.findall(r"\{(.*?)\}", record, re.S))
        if (score := re.match(r"([-+]?\d+\.\d+)/", comment))
    }


def report_optimism(games: list[Forecasts]) -> None:
    """If neither side is flattered, their chances on consecutive plies add up to 1."""
    excesses = [
        (one + other - 1) / 2
        for game in games
        for (ply, (one, _)), (next_ply, (other, _)) in pairwise(game.items())
        if next_ply == ply + 1 and 0.1 < (one + 1 - other) / 2 < 0.9
    ]
    print(f"The mover's optimism in open games: {100 * statistics.mean(excesses):+.1f} points")


def report(games: list[Forecasts]) -> None:
    # For each tenth and game: the positions, and their summed chances and points.
    tenths: list[dict[int, list[float]]] = [defaultdict(lambda: [0, 0, 0]) for _ in range(10)]
    for number, game in enumerate(games):
        for chance, points in game.values():
            sums = tenths[min(int(10 * chance), 9)][number]
            sums[:] = sums[0] + 1, sums[1] + chance, sums[2] + points
    print("Tenth    Positions  Forecast  Scored   Gap  95% error")
    for index, tenth in enumerate(tenths):
        if not tenth:
            continue
        count, forecast, scored = (sum(column) for column in zip(*tenth.values(), strict=True))
        gap = (scored - forecast) / count
        # A game's positions share one result, so the games are what is independent.
        error = (
            1.96 * math.hypot(*(got - said - n * gap for n, said, got in tenth.values())) / count
        )
        print(
            f"{10 * index:2}-{10 * index + 10:<3}% {count:10.0f} {100 * forecast / count:9.1f}"
            f" {100 * scored / count:7.1f} {100 * gap:+5.1f} {100 * error:10.1f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build" / "bellman")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--nodes", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--out", type=Path, help="keep the games here, and resume from them")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.out or Path(scratch)
        # With the very same limit, both games of an opening would be one game.
        limits = (options.nodes, options.nodes * 21 // 20)
        run(
            options.program,
            *("match", *(f"search,hash=2,nodes={nodes}" for nodes in limits), "--quiet"),
            *("--games", options.games, "--seed", options.seed, "--concurrency", options.jobs),
            *("--out", folder),
        )
        slope = logit_per_step(options.program)
        games = [forecasts(path.read_text(), slope) for path in folder.glob("games/*.txt")]
        report(games)
        report_optimism(games)


if __name__ == "__main__":
    main()
