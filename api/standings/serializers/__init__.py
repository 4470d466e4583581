"""The serializers of standings, stats and the ranking."""
