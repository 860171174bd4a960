"""Reads the drawings once, into the run folder that the other scripts work in."""

from argparse import ArgumentParser
from pathlib import Path

import drawings

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder of Quick, Draw! ndjson files")
    parser.add_argument("run", type=Path, help="the folder for the drawings and checkpoints")
    options = parser.parse_args()
    found = drawings.read(options.data)
    drawings.save(found, options.run)
    sizes = [len(found.of(split)) for split in (drawings.TRAIN, drawings.CHECK, drawings.TEST)]
    print("{} words: {} to train on, {} to check, {} to test".format(len(found.words), *sizes))
