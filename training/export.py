"""Writes a run's models to content/models/, and what they must answer to tests/fixtures/models/."""

import json
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

import artist
import checkpoint
import drawings
import guesser
import pictures
from guesser import Shape
from quantize import levels
from scribbles import with_scribbles

PROJECT = Path(__file__).parent.parent
PROBES = 6


class Model:
    """Gathers rounded layers, and leaves the network with the very weights that are written."""

    def __init__(self, bits: int, words: list[str]) -> None:
        self.bits, self.words = bits, [word.lower().replace(" ", "-") for word in words]
        self.layers: list[dict[str, int]] = []
        self.weights = b""

    def add(self, weight: Tensor, shift: Tensor, shape: Shape | None = None,
            factor: Tensor | float = 1) -> None:
        whole, scale = levels(weight.data, self.bits)
        weight.data = whole * scale
        _, outputs, inputs = weight.shape
        self.layers.append({"inputs": inputs, **asdict(shape or Shape(outputs, 1))})
        floats = torch.cat([scale.flatten() * factor, shift]).detach().numpy().astype("<f4")
        wholes = whole.transpose(1, 2).to(torch.int8).reshape(-1, 1).numpy().view(np.uint8)
        bits = np.unpackbits(wholes, axis=1, count=self.bits, bitorder="little")
        self.weights += floats.tobytes() + np.packbits(bits, bitorder="little").tobytes()

    def write(self, name: str, probes: list[dict[str, object]]) -> None:
        about = {"version": 1, "bits": self.bits, "words": self.words, "layers": self.layers}
        (PROJECT / f"content/models/{name}.bin").write_bytes(self.weights)
        (PROJECT / f"content/models/{name}.json").write_text(json.dumps(about))
        (PROJECT / f"tests/fixtures/models/{name}.json").write_text(json.dumps(probes))
        print(f"{name}: {len(self.weights)} bytes")


def _figures(outputs: Tensor) -> list[float]:
    return [round(figure, 3) for figure in outputs.tolist()]


def _probes(data: drawings.Drawings) -> tuple[drawings.Drawings, drawings.Whole]:
    """Made-up lines, so that the fixtures hold nothing of the data set."""
    return with_scribbles(data, PROBES), np.arange(PROBES) + len(data.labels)


def export_guesser(run: Path, data: drawings.Drawings) -> None:
    network, model = guesser.Guesser(len(data.words)), Model(guesser.BITS, data.words)
    checkpoint.restore(run / "guesser.pt", network)
    for layer in network.layers:
        factor, shift = layer.folded()
        model.add(layer.weight, shift, layer.shape, factor)
    model.add(network.weight, network.bias)
    data, chosen = _probes(data)
    model.write("guesser", [
        {"points": data.points_of(probe).flatten().tolist(), "outputs": _figures(scores)}
        for probe, scores in zip(chosen, network.plain(pictures.as_drawn(data, chosen)))
    ])


def export_artist(run: Path, data: drawings.Drawings) -> None:
    words = np.load(run / "artist.npz")["words"].tolist()
    network, model = artist.Artist(len(words)), Model(artist.BITS, words)
    checkpoint.restore(run / "artist.pt", network)
    meanings = network.words.data.tanh().T[None]
    model.add(meanings, torch.zeros(artist.WORD_FEATURES))
    network.words.data = meanings[0].T.clamp(-1, 1).atanh()
    model.add(network.gates, network.gates_bias)
    model.add(network.hidden, network.hidden_bias)
    model.add(network.out, network.out_bias)
    data, chosen = _probes(data)
    probes: list[dict[str, object]] = []
    for word, probe in enumerate(chosen):
        points = torch.from_numpy(data.points_of(probe)[:40]).long()
        mixtures = network.plain(points[:, None].float(), torch.tensor([word % len(words)]))
        probes.append({
            "word": model.words[word % len(words)],
            "points": points.flatten().tolist(),
            "outputs": _figures(mixtures[-1, 0]),
        })
    model.write("artist", probes)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the folder in which both models were trained")
    folder = parser.parse_args().run
    prepared = drawings.load(folder)
    export_guesser(folder, prepared)
    export_artist(folder, prepared)
