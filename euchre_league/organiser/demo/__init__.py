"""The made-up league of `./run demo`. It is stored through the same services as a real one."""
