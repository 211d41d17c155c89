"""How things look: card art, themes and geometry, as functions of plain values."""
