"""The lessons in the window: their list, the coach, and what it points at."""
