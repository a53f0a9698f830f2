"""Where the lessons meet the window: their pages, and the coach at an ordinary table."""
