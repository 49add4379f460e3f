"""Lists in source code, JSON, YAML, TOML and XML.

A parser for each turns the text into a tree of `Node`s, and `lists.py` finds the lists in any such
tree. Nothing is ever run.
"""
