"""`python -m perceptron_from_scratch` is the `perceptron` command."""

import sys

from .cli import main

if __name__ == "__main__":
    sys.exit(main())
