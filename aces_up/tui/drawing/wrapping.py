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
    return lines
