"""Try it: a listing in the page's editor, with a few lines that run it."""
