"""XML, for the two question banks."""

from xml.etree.ElementTree import Element, indent, tostring


def node(tag: str, /, *content: Element | str, **attributes: str) -> Element:
    """An element that holds either some text or other elements."""
    element = Element(tag, attributes)
    for part in content:
        if isinstance(part, str):
            element.text = part
        else:
            element.append(part)
    return element


def document(root: Element) -> str:
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
