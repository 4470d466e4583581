"""Optional accounts, which keep a person's keys across devices."""
