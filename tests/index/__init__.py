"""The catalog against the real package index. See docs/lab.md."""
