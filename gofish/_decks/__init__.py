"""Making a deck from a list, some photos or a shared file."""
