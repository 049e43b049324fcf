"""What ends a command with a message instead of a traceback."""


class ExplorerError(Exception):
    status = 2


class RunawayError(ExplorerError):
    """A compilation passed its cap on time or memory, or the highest value of a limit."""

    status = 3


class CapError(RunawayError):
    """With what the compiler had printed until then."""

    def __init__(self, cap: str, option: str, output: str) -> None:
        super().__init__(f"stopped at the {cap}; {option} raises it.")
        self.cap = cap
        self.is_memory = option == "--memory"
        self.output = output
