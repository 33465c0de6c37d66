"""Mermaid on standard input, PNG on standard output: the child process of `flowcharts.picture`."""

import math
import re
import sys

TOO_LARGE = 3
"""The exit status for a picture that nobody could read."""

_SHARP_SCALE = 2.0
_LEAST_READABLE_SCALE = 0.75
# Chat apps shrink or refuse pictures much beyond these.
_MAX_SIDE = 12_000
_MAX_PIXELS = 16_000_000
_VIEW_BOX = re.compile(r'viewBox="\S+ \S+ (\S+) (\S+)"')


def main() -> int:
    import mmdr
    import novasvg

    from flowcharts.fonts import with_fallbacks

    svg = with_fallbacks(mmdr.render(sys.stdin.buffer.read().decode(), backend="merman").svg())
    box, document = _VIEW_BOX.search(svg), novasvg.Document.load_from_data(svg)
    if box is None or document is None:
        return 1
    width, height = float(box[1]), float(box[2])
    scale = min(
        _SHARP_SCALE, _MAX_SIDE / max(width, height), math.sqrt(_MAX_PIXELS / (width * height))
    )
    if scale < _LEAST_READABLE_SCALE:
        return TOO_LARGE
    white = novasvg.Color(255, 255, 255)
    bitmap = document.render_to_bitmap(round(width * scale), round(height * scale), white)
    sys.stdout.buffer.write(bitmap.to_png())
    return 0


if __name__ == "__main__":
    sys.exit(main())
