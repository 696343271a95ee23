"""The game for PettingZoo and OpenSpiel. Only the modules named after them need their extras."""
