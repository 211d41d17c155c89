"""Fixes to Textual's behaviour, and every use of its private names. `app.py` puts them together.

Each fix is for correctness, not for speed, and has a test that fails without it.
"""
