"""Users' files: scanned, parsed and edited. Text is given back as it is written.

bytes -> text -+-> scanning.py: all its text, whatever its structure
               +-> reading.py: a parser for the format -> entries and their spans -> editing.py
"""
