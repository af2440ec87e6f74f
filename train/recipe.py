"""What a generation is made of, and the command line that sets it."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any

# The game on which each family of boards holds its matches.
BOARDS: dict[str, list[str]] = {
    "standard": [],
    "small": ["--size", "7x7", "--fences", "8"],
    "four": ["--players", "4"],
}


@dataclass(frozen=True)
class Recipe:
    shards: int = field(default=100, metadata={"help": "shards in a generation"})
    games: int = field(default=1000, metadata={"help": "games in a shard"})
    nodes: int = field(default=250, metadata={"help": "nodes for a plain self-play move"})
    boards: str = field(default="standard", metadata={"help": "standard, small or four"})
    window: int = field(default=40, metadata={"help": "generations whose games are trained on"})
    epochs: float = field(default=1.3, metadata={"help": "passes over those games"})
    rate: float = field(default=0.0005, metadata={"help": "the learning rate at its peak"})
    decay: float = field(default=0.1, metadata={"help": "weight decay"})
    lookahead: float = field(default=0.8, metadata={"help": "a target's share from the next ply"})
    result_share: float = field(default=0.0, metadata={"help": "its share from the game's result"})
    policy_share: float = field(default=0.2, metadata={"help": "the policy's weight in the loss"})
    shape: str = field(default="", metadata={"help": "to grow into, such as '--width 256'"})
    match_games: int = field(default=3000, metadata={"help": "most games against the best net"})
    match_nodes: int = field(default=1000, metadata={"help": "nodes for a move in that match"})
    match_elo: float = field(default=15.0, metadata={"help": "the gain that its SPRT looks for"})
    seed: int = field(default=1, metadata={"help": "a run with another seed plays other games"})


def positive_int(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number from 1 up")
    return int(text)


def add_recipe_options(parser: argparse.ArgumentParser) -> None:
    readers: dict[type, Callable[[str], Any]] = {int: positive_int, float: float, str: str}
    group = parser.add_argument_group("the recipe of each new generation")
    for setting in fields(Recipe):
        group.add_argument(
            "--" + setting.name.replace("_", "-"),
            type=readers[type(setting.default)],
            choices=BOARDS if setting.name == "boards" else None,
            default=setting.default,
            metavar={int: "N", float: "X", str: "TEXT"}[type(setting.default)],
            help=f"{setting.metadata['help']} (default {setting.default!r})",
        )


def recipe_from(options: argparse.Namespace) -> Recipe:
    return Recipe(**{setting.name: getattr(options, setting.name) for setting in fields(Recipe)})
