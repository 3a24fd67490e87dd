"""The whole course as a static site, whose Python runs in the reader's browser.

build.py          puts a site together, and node.py is the part that needs Node
local_server.py   shows a built site on this machine
pages/            the HTML of each kind of page
browser/          the Python that the pages call, which runs in a worker
web/              the scripts and styles: each of pages/ is bundled, and tools/ run under Node
"""

from .build import build_site as build_site
from .local_server import server as server
