"""Everything that rrtui tells the user went wrong. Any other exception is a bug."""


class RrtuiError(Exception):
    """Its text names the cause, the place and, where there is one, the way forward."""

    exit_status = 2


class BadInput(RrtuiError):
    """A file or a typed value that cannot be read."""


class Damaged(BadInput):
    """An event file that is unsound, or from a newer rrtui. It has been left as it was."""


class Refusal(RrtuiError):
    """An action that the state of the event does not allow."""


class NoPairing(RrtuiError):
    """The rules allow no pairing of the round."""

    exit_status = 1


class EngineFailure(RrtuiError):
    """An external pairing engine is missing, failed, hung or gave an illegal answer."""


class NotSaved(RrtuiError):
    """The event file could not be written, and is as it was."""


class Cancelled(RrtuiError):
    """The user stopped some slow work."""

    def __init__(self, message: str = "Cancelled; nothing was changed.") -> None:
        super().__init__(message)
