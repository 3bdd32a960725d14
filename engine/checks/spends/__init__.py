"""The opportunity spends that everyone has. Each is offered only when it would do something."""
