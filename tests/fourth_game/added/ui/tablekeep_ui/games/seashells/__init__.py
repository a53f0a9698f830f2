"""The table and the score pad of Seashells."""
