"""What the table tells a person: what to pick, what it would do, and why not.

The rules know only small moves. Here they are put together into what one click means. No rule
is restated: a plan is tried on a copy of the state, and the rules say how it went.
"""
