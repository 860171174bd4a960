"""Trains the artist on the drawings that the guesser finds clearest. It goes on after a stop."""

import time
from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.utils.clip_grad import clip_grad_norm_

import checkpoint
import drawings
import pictures
from artist import Artist, surprise
from drawings import Drawings, Whole
from guesser import Guesser
from optimizer import Optimizer, schedule

BATCH = 256
PART = 64
RATE = 0.02
ADAM_RATE = 0.005
DECAY = 0.05
CLEAREST = 0.6
MOST_POINTS = 90


def clearest(run: Path, data: Drawings, words: list[str], split: int) -> Whole:
    guesser = Guesser(len(data.words))
    checkpoint.restore(run / "guesser.pt", guesser)
    kept = []
    for label in map(data.words.index, words):
        pool = np.flatnonzero((data.labels == label) & (data.splits == split))
        pool = pool[data.counts[pool] <= MOST_POINTS]
        sureness = pictures.scores(guesser, data, pool).log_softmax(1)[:, label].numpy()
        kept.append(pool[np.argsort(-sureness)[:round(len(pool) * CLEAREST)]])
    return np.concatenate(kept)


def parts_of(data: Drawings, pool: Whole, random: Generator) -> Whole:
    """One pass, in parts whose drawings are of nearly one length, so that little is padding."""
    pool = random.permutation(pool)[:len(pool) // PART * PART]
    by_length = pool[np.argsort(data.counts[pool] + random.uniform(0, 4, len(pool)))]
    return random.permutation(by_length.reshape(-1, PART))


def losses(network: Artist, data: Drawings, words: list[str], part: Whole, seed: int) -> Tensor:
    random, counts = np.random.default_rng(seed), data.counts[part]
    rows = data.firsts[part] + np.minimum(np.arange(counts.max())[:, None], counts - 1)
    points = data.points[rows].astype(np.float32)
    # Stretching keeps it from learning drawings by heart, and the jitter from whole numbers.
    points[..., :2] *= random.uniform(0.85, 1, (len(part), 2))
    points[..., :2] += random.uniform(0, 1, (*rows.shape, 2))
    labels = torch.tensor([words.index(data.words[label]) for label in data.labels[part]])
    given = torch.from_numpy(points)
    return surprise(network(given, labels), given, torch.from_numpy(counts))


def unseen_loss(network: Artist, data: Drawings, words: list[str], check: Whole) -> float:
    with torch.no_grad():
        return float(losses(network, data, words, np.resize(check, -(-len(check) // 8) * 8), 0).mean())


def train(run: Path, words: list[str], epochs: int) -> float:
    """Gives the loss of a move at the end, on drawings that it has not seen."""
    data, file, chosen = drawings.load(run), run / "artist.pt", run / "artist.npz"
    if not chosen.exists():
        if unknown := [word for word in words if word not in data.words]:
            raise SystemExit(f"There are too few drawings of: {', '.join(unknown)}")
        pools = [clearest(run, data, words, split) for split in (drawings.TRAIN, drawings.CHECK)]
        np.savez(chosen, words=words, train=pools[0], check=pools[1])
    with np.load(chosen) as kept:
        words, pool, check = kept["words"].tolist(), kept["train"], kept["check"]
    shuffle = np.random.default_rng(0)
    parts = np.concatenate([parts_of(data, pool, shuffle) for _ in range(epochs)])
    each = BATCH // PART
    steps = len(parts) // each
    torch.manual_seed(0)
    network = Artist(len(words))
    rest = [network.words, network.out, network.gates_bias, network.hidden_bias, network.out_bias]
    optimizer = Optimizer([network.gates, network.hidden], rest, DECAY)
    for step in range(checkpoint.restore(file, network, optimizer) if file.exists() else 0, steps):
        for index in range(step * each, (step + 1) * each):
            (losses(network, data, words, parts[index], index).sum() / BATCH).backward()
        clip_grad_norm_(network.parameters(), 1)
        share = schedule(step / steps)
        optimizer.step(RATE * share, ADAM_RATE * share)
        if (step + 1) % checkpoint.EVERY == 0 or step + 1 == steps:
            checkpoint.save(file, step + 1, network, optimizer)
            used, loss = time.process_time() / 60, unseen_loss(network, data, words, check)
            print(f"{step + 1}/{steps}, {used:.1f} min: loss on unseen {loss:.3f}", flush=True)
    return unseen_loss(network, data, words, check)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the folder in which the guesser was trained")
    parser.add_argument("--words", type=Path, default=Path(__file__).with_name("artist-words.txt"))
    parser.add_argument("--epochs", type=int, default=8)
    options = parser.parse_args()
    listed = options.words.read_text("utf-8-sig").splitlines()
    train(options.run, [word.strip() for word in listed if word.strip()], options.epochs)
