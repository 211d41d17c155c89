"""Escape sequences that are not keys of the game, though they contain bytes that would be, if typed."""

NOT_KEYS = {
    "an old-style hover past column 95": bytes.fromhex("1b5b4d438431"),
    "an old-style hover": b"\x1b[MC11",
    "a hover in urxvt's style": b"\x1b[67;11;12M",
    "a hover left of the window": b"\x1b[<35;-12;14M",
    "the terminal's attributes": b"\x1b[?64;1;2;4;6;9;15;16;17;18;21;22;28c",
    "the terminal's name": b"\x1bP>|XTerm(341)\x1b\\",
    "the background colour": b"\x1b]11;rgb:1d1d/2121/3434\x07",
    "a graphics reply": b"\x1b_Gi=31;OK\x1b\\",
    "the window's size": b"\x1b[8;24;132t",
    "the cursor's place": b"\x1b[12;34R",
    "F18": b"\x1b[32~",
    "Ctrl+1 in xterm": b"\x1b[27;5;49~",
    "a key's release in kitty": b"\x1b[49;1:3u",
    "Shift alone in kitty": b"\x1b[57441;2u",
    "a character that cannot be": b"\x1b[11111111111111u",
}
