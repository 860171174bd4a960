"""Keeps a run's state on disk, so that a stopped run goes on where it was."""

from pathlib import Path

import torch
from torch import nn

from optimizer import Optimizer

# Steps between checkpoints: a minute or two.
EVERY = 250


def save(file: Path, step: int, network: nn.Module, optimizer: Optimizer) -> None:
    half_written = file.with_suffix(".part")
    state = (step, network.state_dict(), optimizer.momenta, optimizer.adam.state_dict())
    torch.save(state, half_written)
    half_written.replace(file)


def restore(file: Path, network: nn.Module, optimizer: Optimizer | None = None) -> int:
    """Gives the number of steps that were done."""
    step, weights, momenta, adam = torch.load(file)
    network.load_state_dict(weights)
    if optimizer:
        optimizer.momenta = momenta
        optimizer.adam.load_state_dict(adam)
    return int(step)
