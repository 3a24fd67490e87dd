"""The whole course as a static site, whose Python runs in the reader's browser.

building.py     puts a site together, and bundling.py is the part that needs Node
shell.py        what every page has; the *_pages.py files write the pages themselves
serving.py      shows a built site on this machine
browser/        the Python that the pages call, which runs in a worker
web/            the scripts and styles: pages/ are bundled, lib/ is shared, tools/ run under Node
"""
