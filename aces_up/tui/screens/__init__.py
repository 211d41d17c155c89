"""The screens: the table in its three uses, and the dialogs over it."""
