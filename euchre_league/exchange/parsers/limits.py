"""What one file may hold. docs/import.md states these."""

MEGABYTE = 1024 * 1024

MOST_BYTES = 32 * MEGABYTE
MOST_ROWS = 250_000
MOST_COLUMNS = 500
MOST_CELLS = 12_000_000
MOST_SHEETS = 1000
MOST_UNPACKED = 400 * MEGABYTE
MOST_NAMES = 5000
MOST_NIGHTS = 2000
# As `events.models` has them, which the sandbox's process can't import.
MOST_AT_A_NIGHT, MOST_POINTS, MOST_LONE_MARCHES = 200, 9999, 99
MOST_SECONDS = 180  # of CPU
MOST_MEMORY = 1536 * MEGABYTE

# A league's own export is bounded by MOST_UNPACKED and by these.
MOST_IN_EXPORT = {
    "games": 500_000,
    "players": 10_000,
    "seasons": 500,
    "presets": 500,
    "nights": 20_000,
    "competitions": 5000,
}
MOST_NAMES_A_PLAYER = 200
MOST_FAULTS_IN_EXPORT = 1000
