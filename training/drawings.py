"""Reads a folder of Quick, Draw! ndjson files, plain or gzipped, and splits it."""

import gzip
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Whole = NDArray[np.int64]
Stroke = list[list[float]]

TEST, CHECK, TRAIN = range(3)
FEWEST_DRAWINGS = 500
SPAN = 255


@dataclass(frozen=True)
class Drawings:
    """Drawing `n` is `counts[n]` rows of `points` from `firsts[n]`: x, y, starts a stroke."""

    words: list[str]
    points: NDArray[np.uint8]
    firsts: Whole
    counts: Whole
    labels: Whole
    splits: Whole

    def of(self, split: int) -> Whole:
        return np.flatnonzero(self.splits == split)

    def points_of(self, drawing: int) -> NDArray[np.uint8]:
        return self.points[self.firsts[drawing]:self.firsts[drawing] + self.counts[drawing]]


def split_of(word: str, key: str) -> int:
    """Goes by a drawing's name alone, so that more data never moves one out of the test split."""
    share = zlib.crc32(f"{word}/{key}".encode()) % 100
    return TEST if share < 4 else CHECK if share < 5 else TRAIN


def fitted(strokes: list[Stroke]) -> NDArray[np.uint8]:
    """The points of raw or simplified strokes, moved and scaled to fill 0 to 255."""
    xs = [x for stroke in strokes for x in stroke[0]]
    ys = [y for stroke in strokes for y in stroke[1]]
    starts = [index == 0 for stroke in strokes for index in range(len(stroke[0]))]
    left, top = min(xs), min(ys)
    scale = SPAN / max(max(xs) - left, max(ys) - top, 1)
    rows = [((x - left) * scale + 0.5, (y - top) * scale + 0.5, start)
            for x, y, start in zip(xs, ys, starts, strict=True)]
    return np.array(rows).astype(np.uint8)


def _rows(file: Path) -> Iterator[tuple[str, int, NDArray[np.uint8]]]:
    data = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
    for number, line in enumerate(data.decode("utf-8-sig").splitlines(), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            yield row["word"], split_of(row["word"], row["key_id"]), fitted(row["drawing"])
        except (ValueError, LookupError, TypeError) as fault:
            raise SystemExit(f"{file}, line {number}: not a Quick, Draw! drawing ({fault!r})")


def read(folder: Path) -> Drawings:
    """Leaves out words that have too few drawings to learn from."""
    found: dict[str, list[tuple[int, NDArray[np.uint8]]]] = {}
    for file in sorted([*folder.glob("*.ndjson"), *folder.glob("*.ndjson.gz")]):
        for word, split, points in _rows(file):
            found.setdefault(word, []).append((split, points))
    words = sorted(word for word, rows in found.items() if len(rows) >= FEWEST_DRAWINGS)
    if not words:
        raise SystemExit(f"{folder} has no .ndjson file with {FEWEST_DRAWINGS} drawings of a word")
    rows = [(label, *row) for label, word in enumerate(words) for row in found[word]]
    counts = np.array([len(row[2]) for row in rows])
    return Drawings(
        words,
        np.concatenate([row[2] for row in rows]),
        np.cumsum(counts) - counts,
        counts,
        np.array([row[0] for row in rows]),
        np.array([row[1] for row in rows]),
    )


def save(drawings: Drawings, run: Path) -> None:
    run.mkdir(parents=True, exist_ok=True)
    np.savez(run / "drawings.npz", **vars(drawings))


def load(run: Path) -> Drawings:
    with np.load(run / "drawings.npz") as kept:
        return Drawings(**{**kept, "words": kept["words"].tolist()})
