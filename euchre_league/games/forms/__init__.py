"""The forms of the pages. They read what was typed; `scoring` and the services judge it."""
