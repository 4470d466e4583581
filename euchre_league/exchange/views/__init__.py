"""The pages that bring data in and let it out."""
