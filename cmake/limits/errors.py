"""What ends a command with a message instead of a traceback."""


class ExplorerError(Exception):
    status = 2


class RunawayError(ExplorerError):
    """A compilation passed its cap on time or memory, or the highest value of a limit."""

    status = 3
