"""Trains the guesser. Run it again after a stop, and it goes on from its last checkpoint."""

import time
from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

import checkpoint
import drawings
import pictures
from guesser import BITS, Guesser
from optimizer import Optimizer, schedule
from quantize import rounded
from scribbles import with_scribbles

BATCH = 1024
# Batch norm and the kernels work on parts of a batch, which stay in the cache.
PART = 128
RATE = 0.025
ADAM_RATE = 0.007
DECAY = 0.035
ROUNDED_FROM = 0.85
SCRIBBLES = 0.015


def report(network: Guesser, data: drawings.Drawings) -> str:
    chosen = data.of(drawings.CHECK)
    scores = pictures.scores(network, data, chosen)[:, :len(data.words)]
    best = scores.argsort(descending=True)[:, :3].numpy()
    right = best == data.labels[chosen, None]
    return f"top-1 {right[:, 0].mean():.4f}, top-3 {right.any(1).mean():.4f}"


def learn(network: Guesser, data: drawings.Drawings, batch: drawings.Whole, step: int) -> float:
    random = np.random.default_rng([1, step])
    total = 0.0
    for part in batch.reshape(-1, PART):
        scores = network(pictures.varied(data, part, random))
        labels = torch.from_numpy(data.labels[part])
        loss = functional.cross_entropy(scores, labels, label_smoothing=0.05) * PART / BATCH
        loss.backward()
        total += loss.item()
    return total


def train(run: Path, epochs: float) -> None:
    data = drawings.load(run)
    data = with_scribbles(data, round(len(data.labels) * SCRIBBLES))
    pool = data.of(drawings.TRAIN)
    steps = round(epochs * len(pool) / BATCH)
    shuffle = np.random.default_rng(2).permutation
    order = np.concatenate([shuffle(pool) for _ in range(int(epochs) + 2)])
    torch.manual_seed(0)
    network = Guesser(len(data.words))
    weights = [layer.weight for layer in network.layers]
    rest = [part for part in network.parameters() if part.dim() == 1]
    optimizer = Optimizer(weights, [*rest, network.weight], DECAY)
    weights.append(network.weight)
    file = run / "guesser.pt"
    done = checkpoint.restore(file, network, optimizer) if file.exists() else 0
    losses: list[float] = []
    for step in range(done, steps):
        exact = [weight.data for weight in weights]
        # Near the end the network learns to do with the rounded weights that will ship.
        if step >= steps * ROUNDED_FROM:
            for weight in weights:
                weight.data = rounded(weight.data, BITS)
        losses.append(learn(network, data, order[step * BATCH:(step + 1) * BATCH], step))
        for weight, kept in zip(weights, exact):
            weight.data = kept
        share = schedule(step / steps)
        optimizer.step(RATE * share, ADAM_RATE * share)
        if (step + 1) % checkpoint.EVERY == 0 or step + 1 == steps:
            checkpoint.save(file, step + 1, network, optimizer)
            figures = report(network, data) if (step + 1) % 2000 == 0 or step + 1 == steps else ""
            used = f"{time.process_time() / 60:.1f} min"
            print(f"{step + 1}/{steps}, {used}: loss {np.mean(losses):.3f} {figures}", flush=True)
            losses.clear()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the folder that prepare.py made")
    parser.add_argument("--epochs", type=float, default=9)
    options = parser.parse_args()
    train(options.run, options.epochs)
