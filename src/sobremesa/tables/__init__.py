"""Tables: seats and a log. The one way to make a move, for the browser and the terminal alike."""
