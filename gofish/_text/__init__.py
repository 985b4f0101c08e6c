"""Everything that players read or hear, written as whole sentences."""
