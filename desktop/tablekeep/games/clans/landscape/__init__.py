"""The board as a picture, worked out from who neighbours whom. It needs no Qt.

A point is a complex number: x is its real part, and y, downwards, its imaginary part.
"""
