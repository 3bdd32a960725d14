"""Wars with the neighbours, and the one way in which their battles are resolved."""
