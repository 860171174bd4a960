"""The artist: an LSTM that gives a mixture of Gaussians for the pen's next move, as sketch-rnn does.

Unlike sketch-rnn it is told the word and where the pen is, which helps it to close its shapes, and
each Gaussian belongs to one kind of move: draw on, lift the pen, or finish.
"""

import torch
from torch import Tensor, nn
from torch.autograd.function import Function, FunctionCtx

from native import call
from products import linear, pack, product, row_wiring

BITS = 8
MEMORY = 384
HIDDEN = 256
PEN_FEATURES = 24
WORD_FEATURES = 40
# The mixture's parts, in this order. The last part, which has no Gaussian, ends the drawing.
DRAWING, LIFTING = 12, 7
PARTS = DRAWING + LIFTING + 1
# Moves are measured in these, out of the 255 that a drawing spans.
UNIT = 40
LEAST_SPREAD = 0.02


def _wave(place: Tensor, period: float) -> Tensor:
    return (place / period % 1 - 0.5).abs() * 4 - 1


def pen_features(points: Tensor) -> Tensor:
    """What is known before each point and after the last. `points` is step, drawing, (x, y, starts)."""
    at, starts = points[..., :2], points[..., 2:]
    move = torch.cat([torch.zeros_like(at[:1]), at.diff(dim=0)]) * (1 - starts)
    steps = torch.arange(len(points))[:, None, None]
    homeward = at.gather(0, (steps * starts.long()).cummax(0).values.expand_as(at)) - at
    known = torch.cat([
        at / 127.5 - 1,
        *(_wave(at + shift, period) for period in (128, 48) for shift in (0, period / 4)),
        move / 255, (move / 32).clamp(-1, 1), move / (move.norm(dim=2, keepdim=True) + 1),
        homeward / 255, (homeward / 32).clamp(-1, 1),
        starts, 1 - starts, (steps / 64).clamp(max=1).expand_as(starts), torch.zeros_like(starts),
    ], 2)
    opening = torch.zeros_like(known[:1])
    opening[..., -1] = 1
    return torch.cat([opening, known])


class _Lstm(Function):
    @staticmethod
    def forward(memo: FunctionCtx, given: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        steps, size, _ = given.shape
        states, memories = torch.zeros(2, steps + 1, size, MEMORY)
        gates, packed = torch.empty(steps, size, 4 * MEMORY), pack(weight)
        for step in range(steps):
            sums = product(pack(torch.cat([given[step], states[step]], 1)), packed).add_(bias)
            after = (memories[step + 1], states[step + 1])
            call("remember", sums, gates[step], memories[step], *after, size, MEMORY)
        inputs = pack(torch.cat([given, states[:-1]], 2))
        vars(memo).update(kept=(gates, memories, inputs, packed))
        return states[1:].clone()

    @staticmethod
    def backward(memo: FunctionCtx, slope: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        gates, memories, inputs, packed = vars(memo).pop("kept")
        steps, size, _ = slope.shape
        turned, memory_slope = packed.turned(), torch.zeros(size, MEMORY)
        back = [torch.zeros(size, packed.terms)]
        for step in reversed(range(steps)):
            slopes = (slope[step] + back[-1][:, -MEMORY:], memory_slope, gates[step])
            call("remember_slopes", *slopes, memories[step], memories[step + 1], size, MEMORY)
            back.append(product(pack(gates[step]), turned))
        given_slope = torch.stack([both[:, :-MEMORY] for both in back[:0:-1]])
        weight_slope = row_wiring(steps).to_weight.run(pack(gates).turned(), inputs.turned())
        return given_slope, weight_slope, gates.sum((0, 1))


def _matrix(outputs: int, inputs: int, size: float = 1) -> nn.Parameter:
    return nn.Parameter(torch.randn(1, outputs, inputs) * size / inputs ** 0.5)


class Artist(nn.Module):
    def __init__(self, words: int) -> None:
        super().__init__()
        self.words = nn.Parameter(torch.randn(words, WORD_FEATURES) * 0.4)
        self.gates = _matrix(4 * MEMORY, PEN_FEATURES + WORD_FEATURES + MEMORY)
        self.gates_bias = nn.Parameter(torch.tensor([0.0, 1, 0, 0]).repeat_interleave(MEMORY))
        self.hidden, self.hidden_bias = _matrix(HIDDEN, MEMORY), nn.Parameter(torch.zeros(HIDDEN))
        self.out = _matrix(6 * PARTS, HIDDEN, 0.1)
        self.out_bias = nn.Parameter(torch.randn(6 * PARTS) * 0.3)

    def _given(self, points: Tensor, words: Tensor) -> Tensor:
        pen = pen_features(points)
        return torch.cat([pen, self.words[words].tanh().expand(len(pen), -1, -1)], 2)

    def forward(self, points: Tensor, words: Tensor) -> Tensor:
        """For each step: the parts' weights, then their x, y, two spreads and slant."""
        states = _Lstm.apply(self._given(points, words), self.gates, self.gates_bias)
        hidden = linear(states, self.hidden, row_wiring(len(states))) + self.hidden_bias
        return hidden.relu() @ self.out[0].T + self.out_bias

    @torch.no_grad()
    def plain(self, points: Tensor, words: Tensor) -> Tensor:
        """The same in PyTorch's own LSTM, at full precision."""
        lstm = nn.LSTM(PEN_FEATURES + WORD_FEATURES, MEMORY)
        lstm.load_state_dict({
            "weight_ih_l0": self.gates[0, :, :-MEMORY],
            "weight_hh_l0": self.gates[0, :, -MEMORY:],
            "bias_ih_l0": self.gates_bias,
            "bias_hh_l0": torch.zeros(4 * MEMORY),
        })
        hidden: Tensor = lstm(self._given(points, words))[0] @ self.hidden[0].T + self.hidden_bias
        return hidden.relu() @ self.out[0].T + self.out_bias


def surprise(mixtures: Tensor, points: Tensor, counts: Tensor) -> Tensor:
    """The negative log likelihood of each move, leaving out the padding after a drawing's end."""
    steps = torch.arange(len(mixtures))[:, None]
    real, nowhere = steps <= counts, torch.zeros_like(points[:1])
    before, after = torch.cat([nowhere, points])[real], torch.cat([points, nowhere])[real]
    weight, x, y, wide, tall, slant = mixtures[real].unflatten(1, (6, PARTS)).unbind(1)
    part = torch.arange(PARTS)
    drawing, ending = part < DRAWING, part == PARTS - 1
    # A lifted pen lands at a place on the sheet, wherever it was.
    origin = torch.where(drawing[:, None], before[:, None, :2], torch.tensor(127.5))
    off_x, off_y = ((after[:, None, :2] - origin) / UNIT).unbind(2)
    spread_x, spread_y = wide.exp() + LEAST_SPREAD, tall.exp() + LEAST_SPREAD
    miss_x = off_x - x
    miss_y = off_y - y - slant * miss_x
    squares = (miss_x / spread_x).square() + (miss_y / spread_y).square()
    density = (-0.5 * squares - (spread_x * spread_y).log()) * ~ending
    ended = (steps == counts)[real][:, None]
    possible = torch.where(ended, ending, (drawing != (after[:, 2:] > 0)) & ~ending)
    return -(weight.log_softmax(1) + density - 1e4 * ~possible).logsumexp(1)
