"""Users' files, read and written: a module a format.

The rule for every reader: each part of a file is read as a word, understood as structure, or
reported. `reading.py` chooses the reader, and `mending.py` takes entries out again.
"""
