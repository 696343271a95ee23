"""The card art, drawn in code. `python -m art` writes it into the server's static folder."""
