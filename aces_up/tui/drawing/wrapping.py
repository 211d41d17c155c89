"""Breaks a sentence into lines."""


def wrap(text: str, width: int) -> list[str]:
    """Like `textwrap.wrap`, but the backticks round a key take no room."""
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        if len(f"{lines[-1]} {word}".replace("`", "")) <= width:
            lines[-1] += f" {word}"
        elif word:
            lines.append(word)
    return [piece for line in lines for piece in _cut_to_width(line, width)]


def _cut_to_width(line: str, width: int) -> list[str]:
    """Only a single word, such as a long code, can be too wide."""
    if len(line.replace("`", "")) <= width or width < 1:
        return [line]
    return [line[start : start + width] for start in range(0, len(line), width)]
