"""The made-up leagues of `./run demo`. They are stored through the same services as real ones."""
