"""The Terra Mystica table."""
