"""What the methods and the course share: types, numerical guards, languages, paths."""
