"""What the table can be used for. Each file is one mode, behind the interface of `play/mode.py`."""
