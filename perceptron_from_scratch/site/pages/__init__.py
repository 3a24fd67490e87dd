"""The HTML of each kind of page.

shell.py        what every page has around its own content
book.py         a page of the book; source.py shows the library's files
exercises.py    an exercise's editor, and the My work page
practice.py     the pencil problems
playground.py   the playground; playground_links.py has each chapter's ways into it
digit_pad.py    the digit pad; digit_network.py trains the network that it carries
"""
