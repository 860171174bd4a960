"""Made-up scribbles, from which the guesser learns that not everything is a drawing."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from drawings import Drawings, TRAIN, fitted

Line = NDArray[np.float64]


def _jumps(random: Generator, count: int) -> Line:
    return random.uniform(0, 255, (count, 2))


def _steps(random: Generator, count: int) -> Line:
    steps = random.uniform(-1, 1, (count, 2)) * random.uniform(10, 90)
    return random.uniform(0, 255, 2) + np.cumsum(steps, 0)


def _wander(random: Generator, count: int) -> Line:
    turns = random.normal(random.normal(0, 0.25), random.uniform(0.3, 1.2), count * 2)
    headings = random.uniform(0, 2 * np.pi) + np.cumsum(turns)
    steps = np.stack([np.cos(headings), np.sin(headings)], 1) * random.uniform(8, 35)
    return random.uniform(0, 255, 2) + np.cumsum(steps, 0)


def _loops(random: Generator, count: int) -> Line:
    headings = np.cumsum(random.uniform(0.4, 0.9, count * 3 + 24))
    radii = np.abs(60 + np.cumsum(random.normal(0, 7, (len(headings), 2)), 0))
    drift = np.cumsum(random.normal(random.normal(0, 2, 2), 5, (len(headings), 2)), 0)
    ring = np.stack([np.cos(headings), np.sin(headings)], 1)
    return random.uniform(60, 200, 2) + drift + ring * radii


def _shading(random: Generator, count: int) -> Line:
    swings = np.outer((-1.0) ** np.arange(count + 12), random.uniform(-90, 90, 2))
    drift = np.cumsum(random.normal(random.normal(0, 4, 2), 12, (count + 12, 2)), 0)
    return random.uniform(60, 200, 2) + drift + swings


HANDS = (_jumps, _jumps, _steps, _steps, _wander, _wander, _loops, _shading)


def _scribble(random: Generator) -> NDArray[np.uint8]:
    hand = HANDS[random.integers(len(HANDS))]
    longest = random.choice([3, 8, 16, 40])
    strokes = random.integers(4, 14) if longest == 3 else random.integers(1, 7)
    lines = [hand(random, random.integers(longest // 2 + 1, longest + 1)) for _ in range(strokes)]
    walled = random.random() < 0.4
    return fitted([(line.clip(0, 255) if walled else line).T.tolist() for line in lines])


def with_scribbles(drawings: Drawings, count: int) -> Drawings:
    """Adds them to the training split, under the label after the last word's."""
    random = np.random.default_rng(0)
    made = [_scribble(random) for _ in range(count)]
    counts = np.append(drawings.counts, [len(points) for points in made])
    return Drawings(
        drawings.words,
        np.concatenate([drawings.points, *made]),
        np.cumsum(counts) - counts,
        counts,
        np.append(drawings.labels, np.full(count, len(drawings.words))),
        np.append(drawings.splits, np.full(count, TRAIN)),
    )
