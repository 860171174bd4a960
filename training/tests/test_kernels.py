"""The C kernels against PyTorch's own layers, forward and backward."""

import unittest
from unittest.mock import patch

import torch
from torch.nn import functional

import artist
from guesser import Layer, Shape


class Kernels(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(0)

    def assert_alike(self, ours, theirs, given):
        """Rounding to 8 bits leaves a few parts in a hundred, and more where it tips a ReLU."""
        self.assertLess((ours - theirs).norm() / theirs.norm(), 0.03)
        slope = torch.randn_like(ours)
        for mine, true in zip(*(torch.autograd.grad(out, given, slope) for out in (ours, theirs))):
            self.assertLess((mine - true).norm() / true.norm(), 0.12)

    def test_a_layer_is_a_convolution_with_batch_norm_skip_and_relu(self):
        for shape, side in ((Shape(16, 3, 1, 1), 6), (Shape(16, 3, 2, 1), 3), (Shape(16, 2, 2), 3)):
            layer = Layer(shape, 24)
            given = torch.randn(36, 16, 24, requires_grad=True)
            skip = torch.randn(side * side, 16, 16, requires_grad=True)
            weight = layer.weight.permute(1, 2, 0).unflatten(2, (shape.kernel, shape.kernel))
            grid = given.permute(1, 2, 0).unflatten(2, (6, 6))
            z = functional.conv2d(grid, weight, None, shape.stride, shape.padding)
            z = functional.batch_norm(z, None, None, layer.gain, layer.bias, training=True)
            theirs = (z.flatten(2).permute(2, 0, 1) + skip).relu()
            self.assert_alike(layer(given, skip), theirs, [given, skip, *layer.parameters()])

    def test_the_artist_is_an_lstm(self):
        def lstm(given, weight, bias):
            state = memory = torch.zeros(given.shape[1], artist.MEMORY)
            states = []
            for step in given:
                sums = torch.cat([step, state], 1) @ weight[0].T + bias
                enter, keep, news, show = sums.chunk(4, 1)
                memory = keep.sigmoid() * memory + enter.sigmoid() * news.tanh()
                state = show.sigmoid() * memory.tanh()
                states.append(state)
            return torch.stack(states)

        network, words = artist.Artist(3), torch.randint(3, (8,))
        network.out_bias.data.zero_()
        points = torch.cat([torch.rand(9, 8, 2) * 255, torch.rand(9, 8, 1) < 0.2], 2)
        ours = network(points, words)
        with patch.object(artist._Lstm, "apply", lstm):
            self.assert_alike(ours, network(points, words), list(network.parameters()))
        self.assertLess((ours - network.plain(points, words)).norm() / ours.norm(), 0.03)
