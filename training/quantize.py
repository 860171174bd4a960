"""Rounds weights to a few bits, with one scale for each output."""

import torch
from torch import Tensor

# Weights past this many deviations are clipped: finer steps for the rest are worth more.
REACH = {5: 3.4, 6: 3.9, 8: 5.0}


def levels(weight: Tensor, bits: int) -> tuple[Tensor, Tensor]:
    """Whole numbers, and the scales that bring them back. `weight` is tap, output, input."""
    most = 2 ** (bits - 1) - 1
    deviation = weight.square().mean((0, 2), keepdim=True).sqrt()
    top = torch.minimum(weight.abs().amax((0, 2), keepdim=True), REACH[bits] * deviation)
    scale = top.clamp(min=1e-12) / most
    return (weight / scale).round_().clamp_(-most, most), scale


def rounded(weight: Tensor, bits: int) -> Tensor:
    whole, scale = levels(weight, bits)
    return whole * scale
