"""The machine: its window, input devices, sound and speech."""
