"""Writes the small part of SVG that SDL_image draws: paths, circles and user-space gradients."""

from collections.abc import Sequence

from geometry import Points

# Offset, colour and opacity.
Stops = Sequence[tuple[float, str, float]]


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def path_data(outlines: Sequence[Points], closed: bool = True) -> str:
    def pair(p: complex) -> str:
        return f"{number(round(p.real, 1))},{number(round(p.imag, 1))}"

    return "".join("M" + " ".join(map(pair, line)) + ("Z" if closed else "") for line in outlines)


def attributes(**values: str | float) -> str:
    return " ".join(
        f'{name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in values.items()
        if not (name.endswith("opacity") and value == 1)
    )


class Canvas:
    """One SVG file, with the origin at its centre."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.elements: list[str] = []
        self._gradients: dict[tuple[str, str, str], str] = {}

    def add(self, tag: str, **values: str | float) -> None:
        self.elements.append(f"<{tag} {attributes(**values)}/>")

    def linear(self, start: complex, end: complex, stops: Stops) -> str:
        return self._gradient("linear", attributes(x1=start.real, y1=start.imag, x2=end.real, y2=end.imag), stops)

    def radial(self, centre: complex, radius: float, stops: Stops) -> str:
        return self._gradient("radial", attributes(cx=centre.real, cy=centre.imag, r=radius), stops)

    def _gradient(self, kind: str, place: str, stops: Stops) -> str:
        body = "".join(f"<stop {attributes(offset=t, stop_color=c, stop_opacity=a)}/>" for t, c, a in stops)
        return f"url(#{self._gradients.setdefault((kind, place, body), f'g{len(self._gradients)}')})"

    def text(self) -> str:
        w, h = self.width, self.height
        gradients = [
            f'<{kind}Gradient id="{name}" gradientUnits="userSpaceOnUse" {place}>{body}</{kind}Gradient>'
            for (kind, place, body), name in self._gradients.items()
        ]
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" viewBox="0 0 {w} {h}">',
            *(["<defs>", *gradients, "</defs>"] if gradients else []),
            f'<g transform="translate({w / 2:g} {h / 2:g})" fill-rule="evenodd" stroke-linejoin="round"'
            ' stroke-linecap="round">',
            *self.elements,
            "</g>",
            "</svg>",
        ]
        return "\n".join(lines) + "\n"
