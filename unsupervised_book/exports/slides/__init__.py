"""Decks for a projector, cut from the pages of the built site."""
