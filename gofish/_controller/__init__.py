"""A game being played: the match, its viewers, new deals and the review. No pygame."""
