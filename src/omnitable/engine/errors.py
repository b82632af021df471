"""The two ways to say no: the rules refuse a line, or a file cannot be used."""


class Refused(Exception):
    """The line cannot be played, and has changed nothing. The message is for the player."""


class AlreadySo(Refused):
    """What the line asks for already holds, so a trigger passes over it without a word."""


class Unusable(ValueError):
    """A file or an argument cannot be used. The message names the place and the cause."""
