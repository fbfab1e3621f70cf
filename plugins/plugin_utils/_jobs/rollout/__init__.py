"""A rolling upgrade: each node's part in it, and the order and the limits of the whole."""
