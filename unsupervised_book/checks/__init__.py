"""Finding an author's mistakes before the build does."""
