"""The book of opening theory: reading it, playing from it, and making one."""

import gzip

from harness import ROOT, CliTest
from script_harness import MOCK_SSH, ScriptTest

SAMPLE = ROOT / "tests" / "formats" / "theory-1.theory"
ADVANCE = "e2 e8 e3 e7 e4 e6"
# No book has White's fences in the corners, one after another.
ODD_GAME = "e2 e8 a8v e7 h8v e6"


class Reading(CliTest):
    def theory(self, moves, *options):
        position = ("--from", "modern", "--moves", moves)
        return self.run_json("openings", "--theory", *position, *options)["theory"]

    def test_the_stored_sample_still_says_the_same(self):
        listed = self.theory("e2 e8 e7v", "--book", SAMPLE)
        self.assertEqual(
            [(each["move"], each["in_book"]) for each in listed], [("e7", False), ("f7h", True)]
        )
        self.assertEqual(listed[0]["pv"][:4], ["e7", "d6h", "d7", "e3"])
        about = self.run_json("theory", SAMPLE)
        self.assertEqual((about["positions"], about["nodes"]), (60, 5000))
        self.assertEqual(about["net"], "b6377085fdd9ed08")

    def test_the_shipped_book_is_deep_and_small(self):
        about = self.run_json("theory")
        self.assertGreaterEqual(about["positions"], 10_000)
        self.assertGreaterEqual(about["nodes"], 1_000_000)
        self.assertEqual(about["searches_wanted"], 0)
        shipped = ROOT / "src" / "theory" / "bellman.theory"
        self.assertLess(len(gzip.compress(shipped.read_bytes())), 500_000)

    def test_each_known_fourth_move_has_several_replies(self):
        for move in ("d3h", "e3h", "c1v", "d1v", "e1v", "f1v", "a3h", "h3h"):
            replies = [each for each in self.theory(f"{ADVANCE} {move}") if each["in_book"]]
            self.assertGreaterEqual(len(replies), 3, move)

    def test_each_move_is_worth_what_the_best_answer_leaves(self):
        listed = self.theory(ADVANCE)
        chances = [each["win_chance"] for each in listed]
        self.assertEqual(chances, sorted(chances, reverse=True))
        by_move = {each["move"]: each for each in listed}
        self.assertEqual(by_move["d3h"]["mirror"], "e3h")
        for move in ("d3h", "e3h", "h3h", "c1v"):
            answer = self.theory(f"{ADVANCE} {move}")[0]
            self.assertAlmostEqual(by_move[move]["win_chance"], 1 - answer["win_chance"], 3)
            self.assertEqual(by_move[move]["pv"][0], move)
            self.run_bellman("show", "--moves", " ".join([ADVANCE, *by_move[move]["pv"]]))

    def test_out_of_the_book_the_list_is_empty(self):
        self.assertEqual(self.theory(ODD_GAME), [])
        for board in (("--size", 7), ("--players", 4), ("--fences", 9)):
            self.assertEqual(self.theory("", *board), [])
        text = self.run_bellman("openings", "--theory", "--size", 7).stdout
        self.assertIn("not in the book", text)

    def test_the_terminal_gives_twins_one_row_and_takes_a_file(self):
        game = self.write("game.txt", f"{ADVANCE} h3h")
        text = self.run_bellman("openings", "--theory", game, "--ply", 6).stdout
        self.assertRegex(text, r"\ne3h or d3h +\d+%  e3h ")
        self.assert_refused(["openings", "--theory", game, game], 2, "one position")

    def test_the_explorer_has_the_book_beside_the_games(self):
        games = self.write("games.txt", "e2 e8 1-0")
        self.assertEqual(self.run_json("openings", games)["theory"], self.theory(""))
        self.assertRegex(
            self.run_bellman("openings", games).stdout, r"(?s)\nAll .*The book:.*\ne2 "
        )

    def test_a_damaged_book_is_refused_by_name(self):
        content = SAMPLE.read_bytes()
        for damaged, cause in [
            (content[:-1], "length"),
            (content[:100] + b"?" + content[101:], "checksum"),
            (content.replace(b"theory 1", b"theory 2"), "later Bellman"),
            (b"e2 e8\n", "not a book"),
        ]:
            self.write("bad.theory", damaged)
            self.assert_refused(["openings", "--book", "bad.theory"], 1, "bad.theory", cause)
            self.assert_refused(["theory", "bad.theory", "--positions", 99], 1, cause)
            self.assertEqual((self.folder / "bad.theory").read_bytes(), damaged)

    def test_a_review_and_its_exports_say_where_the_game_left_the_book(self):
        review = ("review", "--from", "modern", "--moves", ODD_GAME, "--quick", "--nodes", 50)
        moves = ODD_GAME.split()
        plies = max(ply for ply in range(6) if self.theory(" ".join(moves[:ply])))
        left = self.run_json(*review)["theory"]
        self.assertEqual((left["left_at"], left["move"]), (plies + 1, moves[plies]))
        self.assertEqual(left["player"], plies % 2 + 1)
        self.assertIn(f". {moves[plies]}.", left["words"])
        for form in ((), ("--annotate", "-"), ("--html", "-")):
            self.assertIn(left["words"], self.run_bellman(*review, *form).stdout)
        small = self.run_json("review", "--size", 5, "--moves", "c2", "--quick", "--nodes", 50)
        self.assertIsNone(small["theory"])


class Playing(CliTest):
    def test_own_book_is_off_until_it_is_asked_for(self):
        engine = self.converse("uci", "--hash", 1)
        listed = self.run_json("openings", "--theory")["theory"]

        def answer(*lines):
            engine.send(*lines, "position startpos", "go nodes 200")
            *_, info, best = engine.read_until("bestmove")
            return " nodes 0 " in info, best.split()[1]

        engine.send("uci")
        self.assertIn("option name OwnBook type check default false", engine.read_until("uciok"))
        self.assertFalse(answer()[0])
        from_book, move = answer("setoption name OwnBook value true")
        self.assertTrue(from_book)
        self.assertIn(move, [each["move"] for each in listed])
        self.assertFalse(answer("setoption name OwnBook value false")[0])

    def test_analysis_searches_even_so(self):
        analysis = self.run_json("analyse", "--nodes", 200, "--set", "theory=true")
        self.assertGreater(analysis["nodes"], 0)

    def test_a_match_plays_from_the_book_only_for_the_engine_that_asks(self):
        match = ("match", "search,theory=true", "search", "--book", "none", "--max-plies", 1)
        engines = self.run_json(*match, "--games", 2, "--nodes", 200, "--hash", 1)["engines"]
        self.assertEqual([each["nodes"] > 0 for each in engines], [False, True])


class Making(ScriptTest):
    SCRIPT = "theory.py"
    USUAL = ("--positions", 62)

    def book(self, folder):
        return (self.folder / folder / "bellman.theory").read_bytes()

    def test_a_run_that_is_stopped_and_goes_on_elsewhere_makes_the_same_book(self):
        again = ("--start", SAMPLE, "--nodes", 100)
        self.assertIn("62 positions at 100 nodes", self.run_script("whole run", *again).stdout)

        # The first shard is made, and the second never ends.
        stuck = '#!/bin/sh\ncase "$*" in *"--shard 1 "*) exec "$@";; esac\nexec sleep 600\n'
        launcher = self.write("stuck", stuck)
        launcher.chmod(0o755)
        with self.start("killed", *again, "--jobs", 2, "--launcher", launcher) as running:
            try:
                self.wait_until(lambda: list(self.folder.glob("killed/*.searches")))
            finally:
                running.terminate()
        self.assert_refused(["openings", "--book", "killed/bellman.theory"], 1, "not a finished")

        home = self.folder / "home"
        home.mkdir()
        ssh = self.write("mock-ssh", MOCK_SSH.format(home=home))
        ssh.chmod(0o755)
        resumed = self.run_script("killed", "--machines", f"1/{ssh} elsewhere")
        self.assertRegex(resumed.stdout, r"^\d+ positions: 3\d searches")
        self.assertIn("elsewhere", (home / "logins").read_text())
        self.assertEqual(self.book("killed"), self.book("whole run"))

        other_net = ROOT / "tests" / "formats" / "net-1.net"
        self.assertIn("other --nodes", self.run_script("killed", "--nodes", 101, status=1).stderr)
        self.assertIn("another net", self.run_script("killed", "--net", other_net, status=1).stderr)
        self.run_script("killed")
        self.assertEqual(self.book("killed"), self.book("whole run"))

    def test_a_shard_that_is_damaged_or_of_another_book_is_refused(self):
        for name, nodes in (("one", 10), ("other", 20)):
            self.run_bellman("theory", name, "--positions", 1, "--nodes", nodes, "--net", "none")
        self.run_bellman("theory", "other", "--net", "none", "--out", "shard", "--of", 40)
        step = ["--positions", 1, "--net", "none"]
        self.assert_refused(["theory", "one", "shard", *step], 1, "shard: ", "other nodes")
        self.assert_refused(["theory", "one", "other", *step], 1, "not a shard")
        self.write("cut", (self.folder / "shard").read_bytes()[:-1])
        self.assert_refused(["theory", "other", "cut", *step], 1, "cut: ", "made again")
        self.assert_refused(["theory", "one", "--out", "x", "--shard", 3, "--of", 2], 2, "3 of 2")
