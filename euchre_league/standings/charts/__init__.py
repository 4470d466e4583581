"""Charts, as inline SVG. Each page that has one also has its figures in a table."""
