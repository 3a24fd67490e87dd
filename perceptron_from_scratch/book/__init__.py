"""Finding the chapter scripts, running them cell by cell, and rendering them as Markdown."""
