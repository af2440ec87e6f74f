import csv
import json
import lzma
import os
import signal
import subprocess
import time
import xml.etree.ElementTree as ET

from harness import PATIENCE_SECONDS, ROOT, is_running
from script_harness import MOCK_SSH, ScriptTest

TINY = ["--shards", 2, "--games", 3, "--nodes", 20, "--match-games", 4, "--match-nodes", 30]


class TrainingLoop(ScriptTest):
    SCRIPT = "loop.py"
    USUAL = TINY
    loop = ScriptTest.run_script

    def history(self, folder):
        with (self.folder / folder / "history.tsv").open() as table:
            return list(csv.DictReader(table, delimiter="\t"))

    def shard_with_a_held_out_game(self):
        for seed in range(1, 30):
            shard = f"{seed}.shard"
            self.run_bellman("selfplay", shard, "--games", 50, "--nodes", 5, "--seed", seed)
            said = self.run_bellman("train", shard, "--epochs", 1, "--out", "trial.net").stderr
            if "too few games" not in said:
                return shard
        raise AssertionError("no game was held out")

    def test_too_few_games_to_hold_out_are_named(self):
        self.run_bellman("selfplay", "1.shard", "--games", 1, "--nodes", 20, "--seed", 1)
        said = self.run_bellman("train", "1.shard", "--out", "new.net").stderr
        self.assertIn("too few games", said)

    def test_the_stored_checkpoint_and_nets_hold_the_same_weights(self):
        formats = ROOT / "tests" / "formats"
        stored = {
            name: lzma.decompress((formats / f"{name}.xz").read_bytes())
            for name in ("checkpoint-1", "net-2.net")
        }
        for name, content in stored.items():
            (self.folder / name).write_bytes(content)
        starts = [("--resume", "checkpoint-1"), ("--net", "net-2.net")]
        for start in [*starts, ("--net", formats / "net-1.net")]:
            self.run_bellman(
                "train", formats / "shard-1.shard", *start, "--epochs", 0, "--out", "same.net"
            )
            self.assertEqual((self.folder / "same.net").read_bytes(), stored["net-2.net"])

    def test_averaging_with_the_whole_of_a_checkpoint_gives_its_net_and_its_loss(self):
        train = ("train", self.shard_with_a_held_out_game(), "--epochs", 1, "--json")
        first = self.run_bellman(*train, "--out", "1.net", "--checkpoint", "1.checkpoint")
        go_on = ("--resume", "1.checkpoint", "--average", "1.checkpoint", "--average-share", 1)
        second = self.run_bellman(*train, *go_on, "--out", "2.net")
        self.assertEqual((self.folder / "2.net").read_bytes(), (self.folder / "1.net").read_bytes())
        losses = [json.loads(run.stdout)["held_out_value_loss"] for run in (first, second)]
        self.assertGreater(losses[0], 0)
        self.assertEqual(losses[1], losses[0])

    def test_a_killed_run_resumes_to_the_same_net_and_plots_it(self):
        self.loop("whole run", "--generations", 2, "--start", "none")
        rows = self.history("whole run")
        self.assertEqual([row["generation"] for row in rows], ["1", "2"])
        self.assertGreater(int(rows[1]["positions"]), int(rows[0]["positions"]))
        self.assertIn(
            "Elo", "".join(ET.parse(self.folder / "whole run/history.svg").getroot().itertext())
        )

        with self.start("killed", "--start", "none") as running:
            while not list(self.folder.glob("killed/*/*.shard")) and running.poll() is None:
                time.sleep(0.01)
            os.killpg(running.pid, signal.SIGKILL)
        self.loop("killed", "--generations", 2, "--start", "none")
        self.assertEqual(self.history("killed")[:2], rows)
        nets = [
            (self.folder / run / "0002/candidate.net").read_bytes()
            for run in ("whole run", "killed")
        ]
        self.assertEqual(*nets)

    def test_a_stopped_run_leaves_no_shard_playing(self):
        launcher = self.write("stuck", "#!/bin/sh\necho $$ > new && mv new pid\nexec sleep 600\n")
        launcher.chmod(0o755)
        noted = self.folder / "run/0001/pid"
        with self.start("run", "--launcher", launcher, stderr=subprocess.PIPE) as running:
            self.wait_until(noted.exists)
            running.terminate()
            running.wait(PATIENCE_SECONDS)
            self.assertEqual(running.returncode, 1)
            self.assertIn("the same command resumes", running.stderr.read())
        self.wait_until(lambda: not is_running(noted.read_text().strip()))

    def test_a_net_that_loses_is_not_promoted_and_a_cut_shard_stops_nothing(self):
        self.loop("run", "--generations", 1, "--rate", 1, "--epochs", 100)
        first, second = sorted(self.folder.glob("run/0001/*.shard"))
        first.write_bytes(b"")
        second.write_bytes(second.read_bytes()[:-100])
        self.loop("run", "--generations", 2)
        self.assertEqual([row["promoted"] for row in self.history("run")], ["no", "no"])
        shipped = (ROOT / "nets" / "bellman.net").read_bytes()
        self.assertEqual((self.folder / "run/best.net").read_bytes(), shipped)

    def test_another_machine_returns_the_shard_that_its_seed_gives(self):
        home = self.folder / "home"
        home.mkdir()
        ssh = self.write("mock-ssh", MOCK_SSH.format(home=home))
        ssh.chmod(0o755)
        self.loop("run", "--generations", 1, "--shards", 1, "--machines", f"1/{ssh} elsewhere")
        self.assertIn("elsewhere", (home / "logins").read_text())
        (shard,) = self.folder.glob("run/0001/*.shard")
        self.run_bellman("selfplay", "here", "--seed", shard.stem, "--games", 3, "--nodes", 20)
        self.assertEqual(shard.read_bytes(), (self.folder / "here").read_bytes())

    def test_this_machine_can_be_one_of_the_machines(self):
        self.loop("run", "--generations", 1, "--machines", ":")
        self.assertEqual(len(list(self.folder.glob("run/0001/*.shard"))), 2)

    def test_a_new_run_keeps_an_earlier_runs_games_once(self):
        self.loop("old", "--generations", 1)
        self.loop("new", "--generations", 1, "--keep", "old", "--keep", "old")
        (old,), (new,) = self.history("old"), self.history("new")
        self.assertEqual(int(new["positions"]), 2 * int(old["positions"]))
        self.assertIn("holds no shard", self.loop("new", "--keep", "nowhere", status=1).stderr)

    def test_more_wins_than_losses_do_not_promote_without_the_sprt(self):
        self.loop("run", "--generations", 1)
        path = self.folder / "run/0001/match.json"
        match = json.loads(path.read_text()) | {"wins": 3, "losses": 1}
        for accepted, promoted in ((None, "no"), ("H1", "yes")):
            path.write_text(json.dumps(match | {"accepted": accepted}))
            self.loop("run", "--generations", 1)
            self.assertEqual(self.history("run")[0]["promoted"], promoted)

    def test_a_damaged_first_net_is_refused_before_the_run_begins(self):
        self.write("bad.net", "not a net")
        self.assertIn("not a Bellman net", self.loop("run", "--start", "bad.net", status=1).stderr)
        self.assertFalse((self.folder / "run/start.net").exists())
