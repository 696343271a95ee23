"""The compiled kernel: the open-card solver, and the sampling of hidden cards."""
