"""The book, from its scripts to its pages.

chapters.py    finding the pages, reading them as cells, and running a cell
listings.py    a library function's source, to show beside the text
blocks.py      any page as a list of typed blocks, for the terminal, Markdown and the site
render.py      the blocks as Markdown
"""
