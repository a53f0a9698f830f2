"""The Tablekeep window. Everything here but `main.main` is private."""
