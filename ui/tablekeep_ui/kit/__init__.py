"""The widgets that every page is made of. They know nothing of the pages or the games."""
