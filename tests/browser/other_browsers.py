"""A reader's work in Firefox and WebKit: saving, running, checking, downloading and loading.

    apt install firefox-esr webkit2gtk-driver xvfb xauth
    xvfb-run python tests/browser/other_browsers.py SITE [firefox] [webkit]

Playwright drives only its own builds of those two, so this speaks WebDriver to the system's.
"""

import base64
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.request import ProxyHandler, Request, build_opener
from zipfile import ZipFile

from perceptron_from_scratch.site import server

PATIENCE = 180  # seconds
STEP = '.exercise[data-name="step"]'
CODE = "def step(z): return int(z > 0)\nprint('mine', step(3))"
CONTROL, ENTER = "\ue009", "\ue007"


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(ConnectionError):
            if value := condition():
                return value
        time.sleep(0.2)
    raise TimeoutError(f"Waited in vain for {what}.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(*command, **environment):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | environment, **quiet) as process:
        try:
            yield
        finally:
            process.terminate()


class Browser:
    """`send` takes a command by its name in Marionette, and its path in WebDriver."""

    def __init__(self, send, version, downloaded):
        self.send, self.version, self.downloaded = send, version, downloaded

    def go(self, address):
        self.send("Navigate", "url", url=address)

    def script(self, code, *values):
        return self.send("ExecuteScript", "execute/sync", script=code, args=values)

    def element(self, selector, label=None):
        code = """const [selector, label] = arguments;
            const found = [...document.querySelectorAll(selector)].find(e =>
                e.ariaDisabled !== 'true' && (label === null || e.textContent === label));
            found?.scrollIntoView({block: 'center'});
            return found ?? null;"""
        [name] = until(lambda: self.script(code, selector, label), label or selector).values()
        return name

    def press(self, within, label):
        name = self.element(f"{within} button", label)
        self.send("ElementClick", f"element/{name}/click", id=name)

    def choose(self, selector, path):
        name = self.element(selector)
        self.send("ElementSendKeys", f"element/{name}/value", id=name, text=str(path))

    def write(self, within, code):
        self.press(within, "Edit")
        self.element(f"{within} .cm-content:focus")
        strokes = [("keyDown", CONTROL), ("keyDown", "a"), ("keyUp", "a"), ("keyUp", CONTROL)]
        strokes += [(way, key) for key in code.replace("\n", ENTER) for way in ("keyDown", "keyUp")]
        actions = [{"type": way, "value": key} for way, key in strokes]
        keyboard = {"type": "key", "id": "keyboard", "actions": actions}
        self.send("PerformActions", "actions", actions=[keyboard])

    def shows(self, selector, words):
        code = """const found = document.querySelector(arguments[0]);
            found?.scrollIntoView();
            return found?.textContent ?? '';"""
        try:
            until(lambda: words in self.script(code, selector), f"{words!r} in {selector}")
        except TimeoutError as error:
            said = self.script(
                "return [...document.querySelectorAll('.error, .verdict, .status')]"
                ".map(e => e.textContent).join(' ')"
            )
            sys.exit(f"{error} The page says: {' '.join(said.split())}")


@contextmanager
def firefox(folder):
    port = free_port()
    settings = {
        "marionette.port": port,
        "browser.download.folderList": 2,
        "browser.download.dir": str(folder),
    }
    (profile := folder / "profile").mkdir()
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(to)});" for name, to in settings.items()]
    (profile / "user.js").write_text("\n".join(lines))
    program = shutil.which("firefox-esr") or "firefox"
    with running(program, "--headless", "--marionette", "--no-remote", "--profile", profile):
        stream = until(lambda: socket.create_connection(("127.0.0.1", port)), "Firefox")
        stream = stream.makefile("rwb")

        def receive():
            length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
            return json.loads(stream.read(int(length)))

        def send(command, _, **values):
            message = json.dumps([0, 0, f"WebDriver:{command}", values]).encode()
            stream.write(b"%d:%s" % (len(message), message))
            stream.flush()
            _, _, error, result = receive()
            assert not error, error
            return result.get("value", result)

        def downloaded(_):
            saved = folder / "my_work.zip"
            return until(lambda: saved.exists() and saved.read_bytes(), "the download")

        receive()
        yield Browser(send, send("NewSession", "")["capabilities"]["browserVersion"], downloaded)


@contextmanager
def webkit(folder):
    port, direct = free_port(), build_opener(ProxyHandler({}))
    session = f"http://127.0.0.1:{port}/session"

    def send(_, path, **values):
        request = Request(f"{session}/{path}".rstrip("/"), json.dumps(values).encode())
        return json.load(direct.open(request))["value"]

    def downloaded(browser):
        """WebKit's test browser has nowhere to save a file, so this is what it was handed."""
        handed = until(lambda: browser.script("return window.handed ?? null"), "the download")
        return base64.b64decode(handed.partition(",")[2])

    with running("WebKitWebDriver", f"--port={port}", HOME=str(folder)):
        until(lambda: socket.create_connection(("127.0.0.1", port)), "WebKit").close()
        begun = send("", "", capabilities={})
        session += f"/{begun['sessionId']}"
        try:
            yield Browser(send, begun["capabilities"]["browserVersion"], downloaded)
        finally:
            direct.open(Request(session, method="DELETE"))


WATCH_DOWNLOADS = """const create = URL.createObjectURL;
    URL.createObjectURL = blob => {
        const reader = new FileReader();
        reader.onload = () => window.handed = reader.result;
        reader.readAsDataURL(blob);
        return create(blob);
    };"""


def a_readers_work(browser, address, folder):
    """Yields the name of each thing as it passes."""
    chapter, cell = f"{address}07_step_activation.html", "main > .cell"
    browser.go(chapter)
    browser.write(STEP, CODE)
    browser.write(cell, "print(6 * 7)")
    browser.go(f"{address}index.html")
    browser.go(chapter)
    browser.shows(f"{STEP} .code", "print('mine', step(3))")
    yield "saving"

    browser.press(cell, "Run")
    browser.shows(f"{cell} .printed", "42")
    browser.press(STEP, "Run")
    browser.shows(f"{STEP} .printed", "mine 1")
    yield "running"

    browser.press(STEP, "Check")
    browser.shows(f"{STEP} .badge", "passed")
    browser.write(STEP, CODE.replace(">", ">="))
    browser.press(STEP, "Check")
    browser.shows(f"{STEP} .verdict", "step(0)")
    browser.write(STEP, "def step(z): return sum(map(step, [z]))")
    browser.press(STEP, "Check")
    browser.shows(f"{STEP} .verdict", "recursion")
    browser.write(STEP, CODE)
    yield "checking"

    browser.go(f"{address}work.html")
    browser.script(WATCH_DOWNLOADS)
    browser.press("#actions", "Download my work")
    browser.shows("#news", "It passes 1 of")
    (saved := folder / "kept.zip").write_bytes(browser.downloaded(browser))
    with ZipFile(saved) as archive:
        assert CODE in archive.read("my_perceptron/activations.py").decode()
    yield "downloading"

    browser.script("localStorage.clear()")
    browser.go(f"{address}index.html")
    browser.go(f"{address}work.html")
    browser.shows("#score", "0 of")
    browser.script("document.querySelector('[type=file]').hidden = false")
    browser.choose("[type=file]", saved)
    browser.shows("#news", "Loaded 1 exercise and 1 cell")
    browser.shows("#score", "1 of")
    browser.go(chapter)
    browser.shows(f"{cell} .code", "print(6 * 7)")
    yield "loading"


def main(site, *names):
    with server(Path(site).resolve(), 0) as serving:
        Thread(target=serving.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{serving.server_port}/"
        for name in names or ("firefox", "webkit"):
            start = {"firefox": firefox, "webkit": webkit}[name]
            with (
                TemporaryDirectory(ignore_cleanup_errors=True) as folder,
                start(Path(folder)) as browser,
            ):
                for passed in a_readers_work(browser, address, Path(folder)):
                    print(f"{name} {browser.version}: {passed} passed", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
