"""A workspace: making one, reading one, and adding to one."""
