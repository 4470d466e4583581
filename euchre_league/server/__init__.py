"""Starting, serving and watching the product: the commands, the worker and the health page."""
