"""Background tasks, their results, and the pages that show them."""
