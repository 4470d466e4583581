"""Making a league, listing the public ones, and a league's settings and presets."""
