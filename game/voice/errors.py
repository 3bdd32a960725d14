"""Why a model gave no words."""


class VoiceError(Exception):
    """Its text is a whole message for the player, and never holds the key."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause  # Faults with the same cause share one notice.


class Skipped(Exception):
    """The player did not wait. That is no fault of the model's."""
