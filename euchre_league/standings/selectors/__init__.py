"""Tables and stats, read from a league's snapshot. Pages, the API and exports all ask here."""
