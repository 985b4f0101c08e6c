"""The ways through the screens. Screens are imported late, so that the title loads no more than its own."""
