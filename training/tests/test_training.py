"""A whole run on made-up drawings, with a stop in the middle."""

import io
import json
import tempfile
import unittest
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from unittest.mock import patch

import torch

import checkpoint
import drawings
import pictures
import train_artist
import train_guesser
from guesser import Guesser

SHAPES = {"box": [0, 0, 90, 0, 90, 90, 0, 90, 0, 0], "Roof top": [0, 90, 45, 0, 90, 90]}


def write_drawings(folder, word, count):
    random = Random(word)
    with open(folder / f"{word}.ndjson", "w") as file:
        for key in range(count):
            points = [value * 7 + random.uniform(-60, 60) for value in SHAPES.get(word, [0, 0])]
            row = {"word": word, "key_id": key, "drawing": [[points[::2], points[1::2]]]}
            print(json.dumps(row), file=file)


class Training(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.enterContext(redirect_stdout(io.StringIO()))
        for word, count in (("box", 900), ("Roof top", 900), ("rare", 20)):
            write_drawings(self.folder, word, count)
        self.data = drawings.read(self.folder)
        self.enterContext(patch.object(train_guesser, "BATCH", train_guesser.PART))

    def run_in(self, name):
        drawings.save(self.data, self.folder / name)
        return self.folder / name

    def test_both_models_learn(self):
        run = self.run_in("run")
        train_guesser.train(run, 16)
        network, unseen = Guesser(2), self.data.of(drawings.TEST)
        checkpoint.restore(run / "guesser.pt", network)
        named = pictures.scores(network, self.data, unseen).argmax(1).numpy()
        self.assertEqual(self.data.words, ["Roof top", "box"])
        self.assertGreater((named == self.data.labels[unseen]).mean(), 0.95)
        untrained = train_artist.train(run, ["box", "Roof top"], 1)
        self.assertLess(train_artist.train(run, ["box", "Roof top"], 20), untrained - 1)

    def test_a_stopped_run_ends_as_an_unbroken_one(self):
        whole, broken = self.run_in("whole"), self.run_in("broken")
        train_guesser.train(whole, 0.5)
        save = checkpoint.save

        def save_and_stop(*given):
            save(*given)
            raise KeyboardInterrupt

        with patch.object(checkpoint, "EVERY", 3), patch.object(checkpoint, "save", save_and_stop):
            self.assertRaises(KeyboardInterrupt, train_guesser.train, broken, 0.5)
        train_guesser.train(broken, 0.5)
        first, second = (torch.load(run / "guesser.pt")[1] for run in (whole, broken))
        self.assertTrue(all(torch.equal(first[name], second[name]) for name in first))

    def test_a_bad_line_is_named(self):
        (self.folder / "bad.ndjson").write_text('\n{"word": "bad"}')
        self.assertRaisesRegex(SystemExit, "bad.ndjson, line 2", drawings.read, self.folder)
