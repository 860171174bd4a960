"""The guesser: a small residual network over the pictures of picture.c."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.autograd.function import Function, FunctionCtx
from torch.nn import functional

from native import call
from products import grid_wiring, linear

CELLS = 17
FEATURES = 24
BITS = 5


@dataclass(frozen=True)
class Shape:
    """A convolution. With `skip`, the input of the layer before is added to its output."""

    outputs: int
    kernel: int
    stride: int = 1
    padding: int = 0
    skip: bool = False


def _block(width: int) -> list[Shape]:
    return [Shape(width, 3, padding=1), Shape(width, 3, padding=1, skip=True)]


SHAPES = [
    Shape(32, 2),
    Shape(64, 3, stride=2, padding=1),
    *_block(64),
    Shape(112, 3, stride=2, padding=1),
    *_block(112),
    *_block(112),
    Shape(176, 2, stride=2),
    Shape(368, 2),
]


class _Norm(Function):
    """Batch norm, skip and ReLU in one. It also moves `running` toward this batch."""

    @staticmethod
    def forward(
        memo: FunctionCtx, z: Tensor, skip: Tensor | None, gain: Tensor, bias: Tensor,
        running: Tensor,
    ) -> Tensor:
        out, moments = torch.empty_like(z), torch.empty_like(running)
        call("norm", z, skip, gain, bias, out, *moments, z.numel() // len(gain), len(gain))
        running.lerp_(moments, 0.01)
        vars(memo).update(z=z.detach(), out=out.detach(), gain=gain, moments=moments)
        vars(memo).update(skips=skip is not None)
        return out

    @staticmethod
    def backward(memo: FunctionCtx, slope: Tensor) -> tuple[Tensor | None, ...]:
        kept = vars(memo)
        z, gain = kept.pop("z"), kept["gain"]
        skip_slope = torch.empty_like(z) if kept["skips"] else None
        slopes = (skip_slope, torch.empty_like(gain), torch.empty_like(gain))
        given = (slope.contiguous(), kept.pop("out"), z, gain, *kept["moments"])
        call("norm_slopes", *given, *slopes, z.numel() // len(gain), len(gain))
        return (z, *slopes, None)


class Layer(nn.Module):
    running: Tensor

    def __init__(self, shape: Shape, inputs: int) -> None:
        super().__init__()
        self.shape = shape
        taps = shape.kernel ** 2
        self.weight = nn.Parameter(torch.randn(taps, shape.outputs, inputs) / (taps * inputs) ** 0.5)
        self.gain = nn.Parameter(torch.full((shape.outputs,), 0.3 if shape.skip else 1.0))
        self.bias = nn.Parameter(torch.zeros(shape.outputs))
        self.register_buffer("running", torch.ones(2, shape.outputs))

    def forward(self, given: Tensor, skip: Tensor | None) -> Tensor:
        side = round(len(given) ** 0.5)
        wiring = grid_wiring(side, self.shape.kernel, self.shape.stride, self.shape.padding)
        z = linear(given, self.weight, wiring)
        if not self.training:
            factor, shift = self.folded()
            return z.mul_(factor).add_(shift).add_(0 if skip is None else skip).relu_()
        out: Tensor = _Norm.apply(z, skip, self.gain, self.bias, self.running)
        return out

    def folded(self) -> tuple[Tensor, Tensor]:
        """The factor and the shift that batch norm comes to once training is over."""
        factor = self.gain / self.running[1].sqrt()
        return factor, self.bias - self.running[0] * factor

    def plain(self, given: Tensor, skip: Tensor | None) -> Tensor:
        kernel, (factor, shift) = self.shape.kernel, self.folded()
        weight = (self.weight * factor[:, None]).permute(1, 2, 0).unflatten(2, (kernel, kernel))
        z = functional.conv2d(given, weight, shift, self.shape.stride, self.shape.padding)
        return (z if skip is None else z + skip).relu()


class Guesser(nn.Module):
    """Scores each word, and after them a scribble, for pictures laid out as picture.c does."""

    def __init__(self, words: int) -> None:
        super().__init__()
        widths = [FEATURES, *(shape.outputs for shape in SHAPES)]
        self.layers = [Layer(shape, inputs) for shape, inputs in zip(SHAPES, widths)]
        self.body = nn.ModuleList(self.layers)
        self.weight = nn.Parameter(torch.randn(1, words + 1, widths[-1]) * 0.02)
        self.bias = nn.Parameter(torch.zeros(words + 1))

    def forward(self, pictures: Tensor) -> Tensor:
        before = now = pictures
        for layer in self.layers:
            before, now = now, layer(now, before if layer.shape.skip else None)
        # In floats, since 8 bits would lose the small chances of all the unlikely words.
        return functional.linear(now[0], self.weight[0], self.bias)

    @torch.no_grad()
    def plain(self, pictures: Tensor) -> Tensor:
        """The trained network in PyTorch's own layers, at full precision."""
        before = now = pictures.permute(1, 2, 0).unflatten(2, (CELLS, CELLS))
        for layer in self.layers:
            before, now = now, layer.plain(now, before if layer.shape.skip else None)
        return functional.linear(now.flatten(1), self.weight[0], self.bias)
