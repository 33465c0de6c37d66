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

    diagram = mmdr.render(sys.stdin.buffer.read().decode(), backend="merman")
    box = _VIEW_BOX.search(diagram.svg())
    if box is None:
        return 1
    width, height = float(box[1]), float(box[2])
    scale = min(
        _SHARP_SCALE, _MAX_SIDE / max(width, height), math.sqrt(_MAX_PIXELS / (width * height))
    )
    if scale < _LEAST_READABLE_SCALE:
        return TOO_LARGE
    sys.stdout.buffer.write(diagram.png(width * scale, height * scale, background="#ffffff"))
    return 0


if __name__ == "__main__":
    sys.exit(main())
