"""The HTTP and WebSocket edge. The web client lies in `static` and holds no rule of the game."""
