"""The marks that say how good each choice of a game was."""

from aces_up.model.game import Skill

MARK_BY_SEVERITY = {None: "✓", "slip": "?!", "mistake": "?", "blunder": "??"}


def stored_marks(skill: Skill) -> str:
    """A mark for each choice of a saved game. Earlier releases kept only whether a choice was fine."""
    if skill.choices is None:
        return "".join("✓" if is_fine else "×" for is_fine in skill.marks)
    return " ".join(MARK_BY_SEVERITY[choice.severity] for choice in skill.choices)
