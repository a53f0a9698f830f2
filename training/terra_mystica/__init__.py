"""Teaches the Terra Mystica bots their value network, by self-play."""
