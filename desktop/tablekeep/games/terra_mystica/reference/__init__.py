"""What the rules reference takes from Terra Mystica's box. Its prose is among the resources."""
