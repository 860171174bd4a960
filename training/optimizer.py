"""Muon for matrices, which learns far more from each pass than Adam, and Adam for the rest."""

from collections.abc import Iterable

import torch
from torch import Tensor

from products import pack, product

MOMENTUM = 0.93


def _orthogonal(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps, with Keller Jordan's constants, bring every singular value near 1."""
    tall = matrix.shape[0] > matrix.shape[1]
    x = matrix.T if tall else matrix
    # Rows of one length keep the products within what 8 bits can hold, or the steps would diverge.
    x = x / ((x.norm(dim=1, keepdim=True) + 1e-20) * len(x) ** 0.5)
    for _ in range(5):
        rows = pack(x)
        gram = product(rows, rows)
        packed = pack(gram)
        mix = product(packed, packed).mul_(2.0315).add_(gram, alpha=-4.775)
        x = product(pack(mix), rows.turned()).add_(x, alpha=3.4445)
    return x.T if tall else x


class Optimizer:
    """Matrices are tap, output, input. `rate` is a step's size against a row of length 1."""

    def __init__(self, matrices: Iterable[Tensor], rest: Iterable[Tensor], decay: float) -> None:
        self.matrices = list(matrices)
        self.momenta = [torch.zeros_like(matrix) for matrix in self.matrices]
        self.adam = torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=decay)
        self.decay = decay

    def step(self, rate: float, adam_rate: float) -> None:
        self.adam.param_groups[0]["lr"] = adam_rate
        self.adam.step()
        self.adam.zero_grad()
        for matrix, momentum in zip(self.matrices, self.momenta):
            assert matrix.grad is not None
            taps, outputs, inputs = matrix.shape
            momentum.mul_(MOMENTUM).add_(matrix.grad)
            ahead = matrix.grad.add_(momentum, alpha=MOMENTUM).transpose(0, 1).reshape(outputs, -1)
            change = _orthogonal(ahead).reshape(outputs, taps, inputs).transpose(0, 1)
            size = rate * max(1, outputs / (taps * inputs)) ** 0.5
            matrix.data.mul_(1 - rate * self.decay).add_(change, alpha=-size)
            matrix.grad = None


def schedule(progress: float) -> float:
    """A short warm-up, then a straight line down to nothing."""
    return min(progress / 0.01 + 0.02, 1 - progress)
