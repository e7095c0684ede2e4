"""Questions: the one model, its HTML and its plain data."""
