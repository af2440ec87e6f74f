"""What a generation is made of, and the command line that sets it."""

import argparse
from dataclasses import dataclass, field, fields


@dataclass(frozen=True)
class Recipe:
    shards: int = field(default=100, metadata={"help": "shards in a generation"})
    games: int = field(default=1000, metadata={"help": "games in a shard"})
    nodes: int = field(default=400, metadata={"help": "nodes for a self-play move"})
    window: int = field(default=10, metadata={"help": "generations whose games are trained on"})
    epochs: float = field(default=2.0, metadata={"help": "passes over those games"})
    rate: float = field(default=0.0005, metadata={"help": "the learning rate at its peak"})
    decay: float = field(default=0.1, metadata={"help": "weight decay"})
    lookahead: float = field(default=0.7, metadata={"help": "a target's share from the next ply"})
    match_games: int = field(default=400, metadata={"help": "games against the current net"})
    match_nodes: int = field(default=1000, metadata={"help": "nodes for a move in that match"})
    seed: int = field(default=1, metadata={"help": "a run with another seed plays other games"})


def positive_int(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number from 1 up")
    return int(text)


def add_recipe_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the recipe of each new generation")
    for setting in fields(Recipe):
        group.add_argument(
            "--" + setting.name.replace("_", "-"),
            type=positive_int if setting.type is int else float,
            default=setting.default,
            metavar="N" if setting.type is int else "X",
            help=f"{setting.metadata['help']} (default {setting.default})",
        )


def recipe_from(options: argparse.Namespace) -> Recipe:
    return Recipe(**{setting.name: getattr(options, setting.name) for setting in fields(Recipe)})
