"""A position, from one seat, as a row of named whole numbers for the network to read.

Each module measures one part. Most plans change few parts, so each part remembers its answers.
"""
