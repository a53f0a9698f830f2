"""Lessons: read from YAML, checked by the rules, and walked through step by step."""
