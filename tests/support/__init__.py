"""The test harness. docs/development.md describes its fixtures."""
