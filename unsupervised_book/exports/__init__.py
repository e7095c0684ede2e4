"""Views of the book outside the site: flashcards, exams, PDF and slides."""
