"""The one error that is meant for users."""


class InputError(ValueError):
    """A file or an argument cannot be used, and the message tells its owner why.

    The command line and the site show only these words. Any other exception is a bug of ours.
    """
