"""Running the unit tests on the oldest Python that a node may have."""
