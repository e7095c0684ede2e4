"""The reader's own copies: writing them, in one language or both, and updating them."""
