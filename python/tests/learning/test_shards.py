import os
import struct
import subprocess
import sys
import tempfile
import unittest
from itertools import pairwise
from pathlib import Path

import numpy as np
from bellman import ACTIONS, BellmanError, Position, Shard

ROOT = Path(__file__).resolve().parents[3]
BELLMAN = Path(os.environ.get("BELLMAN", ROOT / "build" / "bellman")).resolve()
SAMPLES = [ROOT / "tests" / "formats" / f"shard-{version}.shard" for version in (1, 2)]
HEADER = b"Bellman shard 2\n".ljust(48, b"\0")
LAST, ASIDE, ADJOURNED, DRAWN, NO_MOVE = 2, 4, 32, 4, 255
STOCKS_AT, FLAGS_AT = 20, 30


def sample(pawns, turn, moves, score=0, flags=0, winner=0, chances=(0, 0, 0, 0)):
    """A 9x9 board without fences. The moves map each square to its shortfall."""
    board = bytes(pawns).ljust(4, b"\0") + bytes([5] * len(pawns)).ljust(4, b"\0")
    verdict = struct.pack("<4BhBB", 9, 9, len(pawns), turn, score, flags, winner)
    ranked = bytes(moves).ljust(6, bytes([NO_MOVE])) + bytes(moves.values()).ljust(6, b"\0")
    return bytes(16) + board + verdict + ranked + bytes(chances)


class ShardTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.path = Path(scratch.name) / "1.shard"

    def shard_of(self, content):
        self.path.write_bytes(content)
        return Shard(self.path)

    def assert_rows_fit_their_positions(self, shard):
        batch = shard.batch()
        self.assertGreater(len(shard), 10)
        for index in range(len(shard)):
            position = shard.position(index)
            np.testing.assert_array_equal(batch.planes[index], position.planes())
            np.testing.assert_array_equal(batch.masks[index], position.legal_mask())
        rows = np.arange(len(shard))
        self.assertFalse(batch.policies[~batch.masks].any())
        np.testing.assert_allclose(batch.policies.sum(axis=1), 1, rtol=1e-5)
        np.testing.assert_array_equal(batch.policies[rows, batch.actions], batch.policies.max(1))
        return batch

    def test_both_stored_versions_open(self):
        first, second = (self.assert_rows_fit_their_positions(Shard(path)) for path in SAMPLES)
        self.assertEqual(len(first.games), SAMPLES[0].stat().st_size // 24 - 1)
        self.assertEqual(len(second.games), SAMPLES[1].stat().st_size // 48 - 1)
        self.assertTrue(np.isnan(first.results).all())
        self.assertLessEqual({-1, 1}, set(second.results))

    @unittest.skipIf(sys.platform == "win32", "the Windows engine has no selfplay")
    def test_fresh_games_on_other_boards_open(self):
        options = "--games", "3", "--nodes", "50", "--boards", "small"
        subprocess.run([BELLMAN, "selfplay", self.path, *options], check=True, capture_output=True)
        data, size = self.path.read_bytes(), len(HEADER)
        samples = [data[at : at + size] for at in range(size, len(data), size)]
        played = [each for each in samples if not each[FLAGS_AT] & ASIDE]
        endings = [each for each in played if each[FLAGS_AT] & LAST]
        # An adjourned game may go on as another, with the same fences and pawns.
        resumed = sum(
            bool(before[FLAGS_AT] & ADJOURNED) and before[:STOCKS_AT] == after[:STOCKS_AT]
            for before, after in pairwise(played)
        )
        self.assertEqual(len(endings) - resumed, 3)
        batch = self.assert_rows_fit_their_positions(Shard(self.path))
        self.assertEqual(set(batch.games), set(range(len(endings))))

    def test_every_value_is_the_movers_on_the_turned_board(self):
        shard = self.shard_of(
            HEADER
            + sample((4, 76), 0, {13: 0, 3: 30}, score=200, winner=1)
            + sample((3, 76), 1, {67: 0}, flags=ASIDE, winner=1)
            + sample((13, 76), 1, {75: 0}, score=29990, flags=LAST, winner=1)
            + sample((4, 36, 76, 44), 1, {37: 0}, 0, LAST, DRAWN, chances=(0, 51, 102, 102))
        )
        batch = shard.batch()
        self.assertEqual(shard.position(2), Position(fences=5).after("e2"))
        self.assertEqual(batch.actions.tolist(), [13, 13, 5, 13])
        self.assertEqual(batch.games.tolist(), [0, 0, 0, 1])
        np.testing.assert_array_equal(batch.results, [-1, np.nan, 1, 0])
        np.testing.assert_allclose(batch.policies[0, [13, 3]], [0.7311, 0.2689], atol=1e-4)
        np.testing.assert_allclose(batch.win_chances[1:], [0.5, 1, 0.2])
        self.assertGreater(batch.win_chances[0], 0.6)
        self.assertEqual((batch.planes.shape[1], batch.planes[:3, 9:].any()), (15, False))
        np.testing.assert_array_equal(shard.batch([3, 0, 3]).planes, batch.planes[[3, 0, 3]])
        self.assertEqual(shard.batch([]).masks.shape, (0, ACTIONS))

    def test_a_shard_that_was_cut_off_loses_only_its_last_game(self):
        whole = HEADER + sample((4, 76), 0, {13: 0}, flags=LAST)
        self.assertEqual(len(self.shard_of(whole + sample((4, 76), 0, {13: 0}) + b"cut")), 1)
        self.assertEqual(self.shard_of(b"").batch().planes.shape, (0, 9, 9, 9))

    def test_refusals_name_the_cause(self):
        with self.assertRaisesRegex(BellmanError, "1.shard: not a Bellman shard"):
            self.shard_of(b"e2 e8")
        with self.assertRaisesRegex(BellmanError, "damaged at position 1"):
            self.shard_of(HEADER + sample((4, 76), 0, {40: 0}, flags=LAST))
        os.truncate(self.path, 2 << 30)
        self.assertRaisesRegex(BellmanError, "limit of 1024 MB", Shard, self.path)
        shard = Shard(SAMPLES[1])
        for index in (-1, len(shard), 1 << 40):
            self.assertRaisesRegex(BellmanError, "has no number", shard.position, index)
            self.assertRaisesRegex(BellmanError, "has no number", shard.batch, [0, index])
        for indices in (3, [0.5], [[0]], "0", [None], [True], [1 << 70]):
            self.assertRaises(TypeError, shard.batch, indices)
