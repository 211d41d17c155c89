"""Finds deal numbers: the daily deal, and easy, medium and hard deals."""
