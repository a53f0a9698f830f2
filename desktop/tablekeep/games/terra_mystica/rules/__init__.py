"""The rules, one topic a module.

For each kind of move a topic has up to three functions: one lists the legal ones, one says why
a given one is refused, and one plays it unchecked. `engine` knows whose moment it is, and
calls them.
"""
