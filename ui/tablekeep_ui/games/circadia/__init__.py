"""The Circadia table."""
