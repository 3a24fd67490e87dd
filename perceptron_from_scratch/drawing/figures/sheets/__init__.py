"""The plane as a sheet that is moved, and the marks on it that the eye can follow."""
