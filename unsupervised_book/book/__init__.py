"""What a book's notebooks hold, as the site and every export read it."""
