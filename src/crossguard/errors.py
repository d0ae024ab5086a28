"""The one error that users are meant to see."""


class Refusal(ValueError):
    """Input that cannot be accepted. The message is a plain sentence that says why."""
