"""Batches of pictures for the guesser: as drawn, or varied for training."""

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor

from drawings import Drawings, Whole
from guesser import CELLS, FEATURES, Guesser
from native import call

UNFINISHED = 0.15
MIRRORED = 0.2
SCORED_AT_ONCE = 64


def _draw(drawings: Drawings, chosen: Whole, counts: Whole, warps: NDArray[np.float64]) -> Tensor:
    out = torch.empty(CELLS * CELLS, len(chosen), FEATURES)
    given = (drawings.points, drawings.firsts[chosen], counts, warps.astype(np.float32))
    call("draw", *(torch.from_numpy(part) for part in given), out, len(chosen))
    return out


def as_drawn(drawings: Drawings, chosen: Whole) -> Tensor:
    return _draw(drawings, chosen, drawings.counts[chosen], np.tile(np.eye(2), (len(chosen), 1, 1)))


def varied(drawings: Drawings, chosen: Whole, random: Generator) -> Tensor:
    """Tilts, stretches and mirrors the drawings, and stops some of them part of the way."""
    size = len(chosen)
    done = np.where(random.random(size) < UNFINISHED, random.uniform(0.35, 1, size), 1)
    counts = np.ceil(drawings.counts[chosen] * done).astype(np.int64)
    warps = np.eye(2) + random.uniform(-0.1, 0.1, (size, 2, 2))
    warps[random.random(size) < MIRRORED, 0] *= -1
    return _draw(drawings, chosen, counts, warps)


def scores(network: Guesser, drawings: Drawings, chosen: Whole) -> Tensor:
    batches = np.resize(chosen, (-(-len(chosen) // SCORED_AT_ONCE), SCORED_AT_ONCE))
    network.eval()
    with torch.no_grad():
        scored = torch.cat([network(as_drawn(drawings, batch)) for batch in batches])
    network.train()
    return scored[:len(chosen)]
