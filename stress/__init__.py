"""Tools that try to break Tablekeep with bad files, random clicks and sudden death."""
