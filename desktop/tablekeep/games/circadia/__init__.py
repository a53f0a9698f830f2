"""Circadia: play creatures into sets, and trade sets for habitats by day and by night."""
