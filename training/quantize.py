"""Rounds weights to a few bits, with one scale for each output."""

import torch
from torch import Tensor

# With few bits, weights past this many deviations are clipped, for finer steps among the rest.
# Only a network that has been trained with the clipping bears it.
REACH = {5: 3.4}


def levels(weight: Tensor, bits: int) -> tuple[Tensor, Tensor]:
    """Whole numbers, and the scales that bring them back. `weight` is tap, output, input."""
    most = 2 ** (bits - 1) - 1
    top = weight.abs().amax((0, 2), keepdim=True)
    if bits in REACH:
        top = torch.minimum(top, REACH[bits] * weight.square().mean((0, 2), keepdim=True).sqrt())
    scale = top.clamp(min=1e-12) / most
    return (weight / scale).round_().clamp_(-most, most), scale


def rounded(weight: Tensor, bits: int) -> Tensor:
    whole, scale = levels(weight, bits)
    return whole * scale
