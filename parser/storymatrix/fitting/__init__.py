"""Fit the story reader's weights on `corpus/`, and measure each stage. Run it as `python -m storymatrix.fitting`."""
