"""State to HTML."""
