"""How colours look: their contrast, and how far apart they are to a colour-blind eye."""

import numpy as np

# On linear RGB, at full severity: Machado, Oliveira and Fernandes (2009); Viénot, Brettel and Mollon (1999).
COLOUR_BLIND = {
    "protanopia, Machado": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia, Machado": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "protanopia, Viénot": [[0.11238, 0.88762, 0], [0.11238, 0.88762, 0], [0.00401, -0.00401, 1]],
    "deuteranopia, Viénot": [[0.29275, 0.70725, 0], [0.29275, 0.70725, 0], [-0.02234, 0.02234, 1]],
}
_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def contrast(*colours):
    """The WCAG ratio of two (red, green, blue)."""
    dark, light = sorted(_XYZ[1] @ _linear(colour) for colour in colours)
    return (light + 0.05) / (dark + 0.05)


def distance(one, other, eye):
    """The CIE76 distance between two colours, as seen with `eye`, a key of `COLOUR_BLIND`."""
    seen = [_lab(np.clip(COLOUR_BLIND[eye] @ _linear(colour), 0, 1)) for colour in (one, other)]
    return np.linalg.norm(seen[0] - seen[1])


def _linear(colour):
    values = np.array(colour) / 255
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def _lab(linear):
    relative = _XYZ @ linear / _XYZ.sum(axis=1)
    x, y, z = np.where(relative > 0.008856, np.cbrt(relative), 7.787 * relative + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])
