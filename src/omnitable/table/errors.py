"""What the table raises besides the engine's refusals."""


class Unknown(Exception):
    """There is no such campaign or character."""
