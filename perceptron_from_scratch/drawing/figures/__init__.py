"""What can be drawn on a panel, a file for each kind of picture."""
