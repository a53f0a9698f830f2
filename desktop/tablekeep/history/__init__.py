"""The group's finished plays: their store, their statistics, and their ways in and out."""
