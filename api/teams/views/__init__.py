"""The views of fixed teams."""
