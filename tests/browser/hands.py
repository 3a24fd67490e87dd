"""A mouse and a finger on the site's pictures."""

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def pixels(page, picture, span, *places):
    """Where on the screen these places are, in a picture whose two axes have this span."""
    box, (low, high) = page.locator(picture).bounding_box(), span
    scale = box["width"] / (high - low)
    return [(box["x"] + (x - low) * scale, box["y"] + (high - y) * scale) for x, y in places]


def drag(page, path):
    page.mouse.move(*path[0])
    page.mouse.down()
    for pixel in path[1:]:
        page.mouse.move(*pixel, steps=2)
    page.mouse.up()


def swipe(page, path):
    """Playwright has only taps, so this speaks Chromium's own protocol."""
    screen = page.context.new_cdp_session(page)
    for kind, (x, y) in [("touchStart", path[0]), *(("touchMove", pixel) for pixel in path[1:])]:
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
