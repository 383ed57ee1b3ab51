"""Fit the story reader's weights on `corpus/`, and measure each stage. Run it as `python -m storymatrix.fitting`."""

from importlib.util import find_spec

if not find_spec("scipy"):
    raise SystemExit('Fitting needs the `fit` extra: pip install ".[fit]"')
