"""What each release wrote, which every later version must still open."""
