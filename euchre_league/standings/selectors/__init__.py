"""Tables and stats, read from a league's book. Pages, the API and exports all ask here."""
