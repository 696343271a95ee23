"""The pen: shapes as SVG text, with presentation attributes only, as the page's security policy demands."""

import itertools
import re

from art.palette import INK


def tag(name: str, *children: str, **attributes: str | float | None) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else f"{round(value, 2):g}"}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def document(*children: str, box: str | None = None) -> str:
    lines = (f"\n{child}" for child in children)
    return tag("svg", *lines, "\n", xmlns="http://www.w3.org/2000/svg", viewBox=box) + "\n"


def inked(*children: str, width: float = 1.2) -> str:
    """Everything inside gets the outline, unless it is `flat`."""
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("g", *children, stroke=INK, stroke_width=width, **rounded)


def flat(*children: str, opacity: float | None = None) -> str:
    return tag("g", *children, stroke="none", opacity=opacity)


def shape(outline: str, fill: str) -> str:
    return tag("path", d=outline + "Z", fill=fill)


def line(course: str, colour: str | None = None, width: float | None = None) -> str:
    return tag("path", d=course, fill="none", stroke=colour, stroke_width=width)


def cord(course: str, colour: str, width: float) -> str:
    """A thick line with an outline of its own."""
    return line(course, INK, width + 2.3) + line(course, colour, width)


def dots(course: str, colour: str, size: float, step: float) -> str:
    dashes = f".01 {step:g}"
    return tag("path", d=course, fill="none", stroke=colour, stroke_width=size, stroke_dasharray=dashes)


def beads(course: str, colour: str, size: float) -> str:
    return dots(course, INK, size + 1.8, size + 1) + dots(course, colour, size, size + 1)


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill)


def oval(x: float, y: float, across: float, down: float, fill: str) -> str:
    return tag("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill)


def ring(radius: float) -> str:
    """The course of a circle round the origin."""
    arc = f"A{radius:g} {radius:g} 0 0 1 0"
    return f"M0 {-radius:g}{arc} {radius:g}{arc} {-radius:g}"


def use(name: str) -> str:
    return tag("use", href=f"#{name}")


def at(x: float, y: float, *children: str, scale: float = 1, turn: float = 0) -> str:
    steps = [
        f"translate({x:g} {y:g})" if x or y else "",
        f"rotate({turn:g})" if turn else "",
        f"scale({scale:g})" if scale != 1 else "",
    ]
    return tag("g", *children, transform="".join(steps) or None)


def flipped(*children: str) -> str:
    return tag("g", *children, transform="scale(-1 1)")


def pair(*children: str) -> str:
    return "".join(children) + flipped(*children)


def around(count: int, *children: str) -> str:
    return "".join(at(0, 0, *children, turn=360 * step / count) for step in range(count))


def upside_down(*children: str) -> str:
    """Turned about the middle of the card."""
    return tag("g", *children, transform="rotate(180 100 150)")


def twin(half: str, fill: str) -> str:
    """A symmetric shape from its right half, given in absolute M, L, Q and C with one letter a segment."""
    segments = [
        (letter, re.findall(r"(-?[\d.]+) (-?[\d.]+)", numbers))
        for letter, numbers in re.findall(r"([MLQC])([^MLQC]+)", half)
    ]
    way_back = [("L", segments[-1][1][-1:])]
    for (_, before), (letter, points) in reversed(list(itertools.pairwise(segments))):
        way_back.append((letter, [*reversed(points[:-1]), before[-1]]))
    mirrored = (letter + " ".join(f"{0 - float(x):g} {y}" for x, y in points) for letter, points in way_back)
    return shape(half + "".join(mirrored), fill)
