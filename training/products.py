"""Sums of matrix products, and their gradients, on the kernels of matrices.c.

Every side of every matrix must be a multiple of 8.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

import torch
from torch import Tensor
from torch.autograd.function import Function, FunctionCtx

from native import call


@dataclass(frozen=True)
class Packed:
    """One matrix of rows x terms, or a stack of them, rounded to 8 bits."""

    data: Tensor
    scale: Tensor
    rows: int
    terms: int

    def turned(self) -> "Packed":
        data = torch.empty_like(self.data)
        call("turn", self.data, data, len(data) // (self.rows * self.terms), self.rows, self.terms)
        return Packed(data, self.scale, self.terms, self.rows)


def pack(matrices: Tensor) -> Packed:
    rows, terms = matrices.shape[-2:]
    assert rows % 8 == 0 and terms % 8 == 0
    data, scale = torch.empty(matrices.numel(), dtype=torch.int8), torch.empty(1)
    call("pack", matrices.contiguous(), data, scale, len(data) // terms, terms)
    return Packed(data, scale, rows, terms)


class Plan:
    """Which products go into which sum, from triples of sum, left matrix and right matrix."""

    def __init__(self, triples: Iterable[tuple[int, int, int]], sums: int) -> None:
        ordered = sorted(triples)
        counts = [0] * sums
        for triple in ordered:
            counts[triple[0]] += 1
        self.sums = sums
        self.starts = torch.tensor([0, *accumulate(counts)])
        self.pairs = torch.tensor([triple[1:] for triple in ordered])

    def run(self, left: Packed, right: Packed) -> Tensor:
        assert left.terms == right.terms
        out = torch.empty(self.sums, left.rows, right.rows)
        sizes = (self.sums, left.rows, right.rows, left.terms)
        factors = (left.data, right.data, left.scale, right.scale)
        call("contract", *factors, out, self.starts, self.pairs, *sizes)
        return out


_SINGLE = Plan([(0, 0, 0)], 1)


def product(left: Packed, right: Packed) -> Tensor:
    """`left` times the transpose of `right`."""
    return _SINGLE.run(left, right)[0]


class Wiring:
    """A linear layer over places, from triples of output place, input place and tap."""

    def __init__(self, links: list[tuple[int, int, int]], inputs: int) -> None:
        outputs, taps = (max(link[part] for link in links) + 1 for part in (0, 2))
        self.forward = Plan(links, outputs)
        self.to_input = Plan(((source, out, tap) for out, source, tap in links), inputs)
        self.to_weight = Plan(((tap, out, source) for out, source, tap in links), taps)


@cache
def grid_wiring(side: int, kernel: int, stride: int, padding: int) -> Wiring:
    """A square convolution. Taps that fall on the padding cost nothing."""
    out_side = (side + 2 * padding - kernel) // stride + 1
    reach = [
        (out, out * stride + tap - padding, tap)
        for out in range(out_side)
        for tap in range(kernel)
        if 0 <= out * stride + tap - padding < side
    ]
    links = [
        (y[0] * out_side + x[0], y[1] * side + x[1], y[2] * kernel + x[2])
        for y in reach
        for x in reach
    ]
    return Wiring(links, side * side)


@cache
def row_wiring(places: int) -> Wiring:
    """The same dense layer at each place."""
    return Wiring([(place, place, 0) for place in range(places)], places)


class _Linear(Function):
    @staticmethod
    def forward(memo: FunctionCtx, given: Tensor, weight: Tensor, wiring: Wiring) -> Tensor:
        packed = pack(given), pack(weight)
        vars(memo).update(wiring=wiring, packed=packed, sloped=given.requires_grad)
        return wiring.forward.run(*packed)

    @staticmethod
    def backward(memo: FunctionCtx, out_slope: Tensor) -> tuple[Tensor | None, Tensor, None]:
        kept = vars(memo)
        wiring, (given, weight), slope = kept["wiring"], kept.pop("packed"), pack(out_slope)
        given_slope = wiring.to_input.run(slope, weight.turned()) if kept["sloped"] else None
        return given_slope, wiring.to_weight.run(slope.turned(), given.turned()), None


def linear(given: Tensor, weight: Tensor, wiring: Wiring) -> Tensor:
    """`given` is place, example, feature; `weight` is tap, output, feature."""
    out: Tensor = _Linear.apply(given, weight, wiring)
    return out
