"""The checker, and the processes in which it runs."""
