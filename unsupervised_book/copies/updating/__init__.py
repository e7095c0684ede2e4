"""Bringing a working copy to the installed edition, with the reader's work kept."""
