#!/usr/bin/env bash
# Lints, type-checks and tests the training scripts, with Debian's own Python.
set -euo pipefail
cd "$(dirname "$0")"
python=${PYTHON:-/usr/bin/python3}

cc -fsyntax-only -march=native -Wall -Wextra -Werror ./*.c
"$python" -m flake8 .
"$python" -m mypy ./*.py
"$python" -m unittest discover --start-directory tests --top-level-directory .
