"""Programs for the collection's developers. They do not ship."""
