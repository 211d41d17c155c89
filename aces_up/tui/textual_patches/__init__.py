"""Corrections to Textual, and every use of its private names. `app.py` gathers them.

Each is there for correctness, and has a test that fails without it.
"""
