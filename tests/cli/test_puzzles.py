"""bellman puzzles, and the puzzles that the board ships."""

import json
import os
import zlib
from collections import Counter

from harness import ROOT, SANITIZED, CliTest

SHIPPED = ROOT / "web" / "coach"
FORMATS = ROOT / "tests" / "formats"
THEMES = {"strike", "quiet", "wait", "detour", "jump", "route", "run"}
GAME = '[Position "/ / e7 a3 / 1 0 / 2"]\n\na2 e8 a1\n'
STRIKE = {
    "position": " /  / e7 a2 / 1 0 / 1",
    "size": "9x9",
    "theme": "strike",
    "difficulty": 1,
    "plies": 5,
    "winning": ["a1h"],
    "solution": ["a1h"],
}


def shipped(name):
    return json.loads((SHIPPED / name).read_text())["puzzles"]


def proven(puzzles):
    return [each for each in puzzles if "judged" not in each]


def own_fences(puzzle):
    *_, stocks, turn = puzzle["position"].split("/")
    return int(stocks.split()[int(turn) - 1])


def sample(puzzles):
    """Spread over the whole set, which BELLMAN_SLOW takes."""
    return puzzles[:: 1 if os.environ.get("BELLMAN_SLOW") else 170 if SANITIZED else 11]


def lessons():
    """The plain build proves them all; a sanitizer needs only to see the solver at work."""
    return shipped("lessons.json")[: 2 if SANITIZED else None]


class PuzzleTest(CliTest):
    def write_puzzles(self, puzzles):
        return self.write("puzzles.json", json.dumps({"format": 1, "puzzles": puzzles}))

    def assert_solve_agrees(self, puzzle):
        where = ("--position", puzzle["position"], "--size", puzzle["size"])
        solved = self.run_json("solve", *where, "--all", "--threads", 1)
        self.assertEqual((solved["result"], solved["plies"]), ("win", puzzle["plies"]), puzzle)
        self.assertNotIn("unknown", [line["result"] for line in solved["lines"]])
        winning = [line["move"] for line in solved["lines"] if line["result"] == "win"]
        self.assertCountEqual(winning, puzzle["winning"], puzzle)
        self.assertIn(len(winning), (1, 2))


class ShippedTest(PuzzleTest):
    def test_they_differ_and_every_theme_has_40(self):
        puzzles = shipped("puzzles.json")
        self.assertGreaterEqual(min(Counter(each["theme"] for each in puzzles).values()), 40)
        self.assertTrue(all(0.5 <= each["level"] <= 9.5 for each in puzzles))
        self.assertEqual(Counter(each["position"] for each in puzzles).most_common(1)[0][1], 1)
        self.assertEqual({each["theme"] for each in puzzles}, THEMES)
        self.assertEqual({each["difficulty"] for each in puzzles}, {1, 2, 3, 4, 5})

    def test_half_of_a_thousand_are_early_and_leave_the_other_moves_little(self):
        puzzles = shipped("puzzles.json")
        early = [each for each in puzzles if own_fences(each) >= 6]
        self.assertGreaterEqual(len(puzzles), 1000)
        self.assertGreaterEqual(2 * len(early), len(puzzles))
        self.assertLessEqual(max(each["judged"]["rest"] for each in early), 0.2)
        self.assertGreaterEqual(min(each["judged"]["nodes"] for each in early), 1_000_000)

    def test_the_first_364_keep_their_places_and_their_progress(self):
        keys = "\n".join(each["position"] for each in shipped("puzzles.json")[:364])
        self.assertEqual(zlib.crc32(keys.encode()), 3216242562)

    def test_solve_agrees_with_each(self):
        for puzzle in lessons() + sample(proven(shipped("puzzles.json"))):
            self.assert_solve_agrees(puzzle)

    def test_each_solution_keeps_the_win(self):
        puzzles = lessons() + sample(proven(shipped("puzzles.json"))[3:])
        checked = self.run_json("puzzles", "--check", self.write_puzzles(puzzles))
        self.assertEqual(checked, {"proven": len(puzzles), "judged": 0, "puzzles": len(puzzles)})


class MiningTest(PuzzleTest):
    def test_a_file_and_the_saved_games_are_mined(self):
        mined = self.run_json("puzzles", self.write("game.txt", GAME))
        strikes = [each for each in mined["puzzles"] if each["theme"] == "strike"]
        self.assertEqual(strikes, [STRIKE])
        self.assertEqual(self.run_json("puzzles")["puzzles"], [])
        (self.folder / "data" / "games").mkdir(parents=True, exist_ok=True)
        self.write("data/games/one.txt", GAME)
        self.assertIn("Solution: a1h", self.run_bellman("puzzles").stdout)

    def test_self_play_is_repeatable_and_its_puzzles_hold(self):
        mining = ("puzzles", "--self-play", 25, "--seed", 1, "--size", "6x6", "--fences", 2)
        mined = self.run_json(*mining, "--output", "mined.json")
        self.assertEqual(json.loads((self.folder / "mined.json").read_text()), mined)
        self.assertEqual(self.run_json(*mining), mined)
        self.assertGreater(len(mined["puzzles"]), 0)
        for puzzle in mined["puzzles"]:
            self.assert_solve_agrees(puzzle)

    def test_the_check_names_each_false_puzzle(self):
        faults = [
            ({"plies": 7}, "takes 5 plies"),
            ({"winning": ["a1h", "e8"]}, "not those listed"),
            ({"solution": ["e8"]}, "not proven to win"),
            ({"solution": ["a1h", "a1", "e8"]}, "ply 2 of its solution is not legal"),
            ({"position": "/ / e6 a2 / 1 0 / 1"}, "not proven to be a win"),
            ({"size": None}, "needs a position and a size"),
        ]
        path = self.write_puzzles([STRIKE] + [{**STRIKE, **change} for change, _ in faults])
        result = self.run_bellman("puzzles", "--check", path, status=1)
        self.assertIn("1 of 7", result.stdout)
        for number, (_, words) in enumerate(faults, 2):
            self.assertRegex(result.stderr, f"puzzle {number}: .*{words}")

    def test_a_file_is_checked_however_it_was_saved(self):
        text = json.dumps(
            {"format": 1.0, "puzzles": [{**STRIKE, "plies": 5.0, "title": "é"}]}, ensure_ascii=False
        )
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
            path = self.write("saved.json", text.encode(encoding))
            self.assertEqual(self.run_json("puzzles", "--check", path)["proven"], 1)

    def test_a_file_that_cannot_be_checked_gets_the_cause(self):
        for content, phrase in [
            ("", "empty"),
            ("{,}", "not JSON"),
            ('{"format":3}', "has format 3"),
            (b"\x1f\x8b", "unpack it"),
        ]:
            self.assert_refused(["puzzles", "--check", self.write("bad.json", content)], 1, phrase)

    def test_refusals_leave_the_output_alone(self):
        kept = self.write("kept.json", "kept")
        self.assert_refused(["puzzles", "missing.txt", "--output", kept], 1, "missing.txt")
        self.assertEqual(kept.read_text(), "kept")
        self.assert_refused(["puzzles", "--check", kept], 1, "kept.json, line 1")
        self.assert_refused(["puzzles", "--check", self.write("other.json", "{}")], 1, "format 1")
        self.assert_refused(["puzzles", kept, "--self-play", 1], 2, "only one of")
        self.assert_refused(["puzzles", "--self-play", 1, "--players", 4], 2, "two players")


class JudgedTest(PuzzleTest):
    def test_the_sample_of_each_format_holds(self):
        for version, counts in [(1, (1, 0)), (2, (1, 1))]:
            checked = self.run_json("puzzles", "--check", FORMATS / f"puzzles-{version}.json")
            self.assertEqual((checked["proven"], checked["judged"]), counts)

    def test_a_game_gives_a_judged_puzzle_in_format_2(self):
        game = self.write("game.txt", '[Position "/ / e7 a2 / 6 0 / 1"]\n\ne8 a1\n')
        mined = self.run_json("puzzles", game, "--judge-nodes", 5000)
        self.assertEqual(mined["format"], 2)
        (puzzle,) = mined["puzzles"]
        self.assertEqual((puzzle["winning"], puzzle["judged"]["rest"]), (["a1h"], 0))
        self.assertNotIn("plies", puzzle)
        self.assertIn("is judged", self.run_bellman("puzzles", game, "--judge-nodes", 5000).stdout)
        none = self.run_json("puzzles", game, "--judge-nodes", 0)
        self.assertEqual(none, {"format": 1, "puzzles": []})

    def test_the_check_names_each_false_judged_puzzle(self):
        good = json.loads((FORMATS / "puzzles-2.json").read_text())["puzzles"][0]
        faults = [
            ({"winning": ["d1h"]}, "and e1h has"),
            ({"winning": ["e8"], "solution": ["e8"]}, "e8 has a win chance of 0%"),
            ({"solution": ["e8"]}, "one of its winning moves"),
            ({"judged": {}}, "nodes"),
        ]
        path = self.write_puzzles([{**good, **change} for change, _ in faults])
        result = self.run_bellman("puzzles", "--check", path, status=1)
        for number, (_, words) in enumerate(faults, 1):
            self.assertRegex(result.stderr, f"puzzle {number}: .*{words}")


class FillTest(PuzzleTest):
    ENDINGS = ("--size", "5x5", "--fences", 2, "--in-hand", 2, "--judged", 0, "--each", 2)

    def fill(self, name, *options):
        self.run_json("puzzles", "--fill", name, *options)
        return json.loads((self.folder / name).read_text())

    def test_a_resumed_run_finds_what_an_unbroken_one_does(self):
        whole = self.fill("whole.json", *self.ENDINGS, "--self-play", 60)
        self.assertEqual(whole["mined"], {"1": 60})
        self.assertGreater(len(whole["puzzles"]), 1)
        self.fill("parts.json", *self.ENDINGS, "--self-play", 20)
        self.assertEqual(self.fill("parts.json", *self.ENDINGS, "--self-play", 60), whole)
        self.assertEqual(self.run_json("puzzles", "--check", "whole.json")["judged"], 0)

    def test_judged_puzzles_stop_at_their_quota_and_have_six_fences(self):
        quotas = ("--judged", 2, "--each", 0, "--judge-nodes", 400, "--self-play", 300)
        filled = self.fill("set.json", *quotas)
        self.assertGreaterEqual(len(filled["puzzles"]), 2)
        self.assertLess(filled["mined"]["1"], 300)
        for puzzle in filled["puzzles"]:
            self.assertGreaterEqual(own_fences(puzzle), 6)
            self.assertGreater(puzzle["judged"]["chance"], puzzle["judged"]["rest"] + 0.23)
            self.assertGreater(puzzle["level"], 0)

    def test_shards_merge_without_near_duplicates_and_a_refresh_drops_the_false(self):
        judged, _ = json.loads((FORMATS / "puzzles-2.json").read_text())["puzzles"]
        false = {**judged, "position": "/ / c7 i9 / 6 0 / 1"}
        false["judged"] = {**judged["judged"], "line": ["d1h"]}
        near = {**STRIKE, "position": "/ / e7 i2 / 1 0 / 1", "winning": ["h1h"]}
        shard = self.write_puzzles([{**near, "solution": ["h1h"]}, false])
        self.write("set.json", (FORMATS / "puzzles-2.json").read_text().replace(":40}", ":40.0}"))
        met = ("--judged", 0, "--each", 0)
        self.assertEqual(len(self.fill("set.json", shard, *met)["puzzles"]), 3)
        fresh = self.fill("set.json", "--refresh", "--judge-nodes", 4000, *met)
        self.assertEqual((len(fresh["puzzles"]), fresh["mined"]), (2, {"1": 40}))
        self.assertEqual(fresh["puzzles"][0]["judged"]["nodes"], 4000)

    def test_refusals_leave_the_file_alone(self):
        for text, phrase in [
            ("kept", "not JSON"),
            ((SHIPPED / "lessons.json").read_text(), "a title"),
            (json.dumps({"format": 1, "puzzles": [{**STRIKE, "theme": "Strike"}]}), "themes"),
        ]:
            kept = self.write("kept.json", text)
            self.assert_refused(["puzzles", "--fill", kept], 1, phrase)
            self.assertEqual(kept.read_text(), text)
        self.assert_refused(["puzzles", "--each", 3], 2, "needs --fill")
        self.assert_refused(["puzzles", "--fill", "new.json", "--fences", 3], 2, "6 fences")
