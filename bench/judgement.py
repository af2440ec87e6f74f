#!/usr/bin/env python3
"""Looks for the places where the engine is sure and wrong. All limits are nodes, so the figures are
the same on any machine. It needs the Python package, and measures whichever library that loads.
"""

import argparse
import csv
import random
from pathlib import Path

import bellman

NODES = 40_000
MAX_PLIES = 400


def whites_chance(position: bellman.Position, line: bellman.Line) -> float:
    return line.win_chance if position.turn == 0 else 1 - line.win_chance


def late_middlegame(seed: int, judge: bellman.Engine) -> bellman.Position | None:
    """The first position of a game with six fences in hand, if both have one and it is open."""
    levels = random.Random(seed).choices([5, 6, 7], k=2)
    players = [bellman.Engine(level=level, seed=seed) for level in levels]
    position = bellman.Position()
    while sum(position.fences_left) > 6 and not position.is_over and position.ply < MAX_PLIES:
        position.play(players[position.turn].search(position).move)
    if position.is_over or sum(position.fences_left) != 6 or 0 in position.fences_left:
        return None
    judge.clear()
    chance = judge.search(position, nodes=3000).lines[0].win_chance
    return position if 0.02 <= chance <= 0.98 else None


def swings(position: bellman.Position, judge: bellman.Engine) -> bool:
    """Whether play from here ends sure, after a verdict that was 75 points away."""
    chances: list[float] = []
    while len(chances) < 15 and not position.is_over:
        line = judge.search(position, nodes=NODES).lines[0]
        chances.append(whites_chance(position, line))
        if line.proven:
            break
        position.play(line.moves[0])
    last = chances[-1]
    return not 0.03 <= last <= 0.97 and any(abs(chance - last) > 0.75 for chance in chances)


def measure_swings(options: argparse.Namespace) -> None:
    judge = bellman.Engine()
    starts: set[str] = set()
    swung = 0
    seed = options.seed * 10**6
    while len(starts) < options.games:
        seed += 1
        position = late_middlegame(seed, judge)
        # A tenth of the levels' close games may reach the very same position.
        if position and str(position) not in starts:
            starts.add(str(position))
            swung += swings(position, judge)
    print(f"{swung} of {len(starts)} games swing, or {swung / len(starts):.1%}")


def measure_traps(options: argparse.Namespace) -> None:
    with options.table.open(newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    right = 0
    for row in rows:
        position = bellman.Position.from_string(row["position"])
        chance = bellman.Engine().search(position, nodes=NODES).lines[0].win_chance
        right += (chance > 0.5) == (row["result"] == "win")
    print(f"{right} of {len(rows)} are on the right side of even")


def turned_half_round(move: str) -> str:
    last = 7 if move[-1] in "hv" else 8
    return f"{chr(2 * ord('a') + last - ord(move[0]))}{last + 2 - int(move[1])}{move[2:]}"


def copycat_wins(level: int, seed: int) -> bool:
    """Black copies White until that is illegal, and level 2 finishes."""
    white, finisher = bellman.Engine(level=level, seed=seed), bellman.Engine(level=2, seed=seed)
    position = bellman.Position()
    copies = True
    while not position.is_over and position.ply < MAX_PLIES:
        if position.turn == 0:
            position.play(white.search(position).move)
            continue
        copy = turned_half_round(position.moves[-1])
        copies = copies and copy in position.legal_moves()
        position.play(copy if copies else finisher.search(position).move)
    return position.winner == 1


def measure_copycat(options: argparse.Namespace) -> None:
    for level in options.levels:
        seeds = range(options.seed * 1000, options.seed * 1000 + options.games)
        wins = sum(copycat_wins(level, seed) for seed in seeds)
        print(f"The copycat wins {wins} of {options.games} against level {level}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    kinds = parser.add_subparsers(required=True)
    kind = kinds.add_parser("swings", help="verdicts that turn round, late in the levels' games")
    kind.add_argument("--games", type=int, default=500)
    kind.set_defaults(measure=measure_swings)
    kind = kinds.add_parser("traps", help="solved positions, in columns `position` and `result`")
    kind.add_argument("table", type=Path)
    kind.set_defaults(measure=measure_traps)
    kind = kinds.add_parser("copycat", help="a player who copies each move, turned half round")
    kind.add_argument("levels", type=int, nargs="*", default=range(4, 10))
    kind.add_argument("--games", type=int, default=40)
    kind.set_defaults(measure=measure_copycat)
    options = parser.parse_args()
    options.measure(options)


if __name__ == "__main__":
    main()
