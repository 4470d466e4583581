"""Help: the pages under docs/help/, shown in the product."""
