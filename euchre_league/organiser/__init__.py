"""The organiser's pages, and actions that span apps."""
