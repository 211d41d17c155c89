"""The modes of the table, one in each file. They implement the interface in `play/table/mode.py`."""
