"""Phones as private hands: the server, who holds which seat, and the page. No pygame."""
