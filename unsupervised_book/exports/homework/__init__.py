"""Graded homework, as views of `Exercise`; see docs/homework.md."""

from unsupervised_book.exports.homework.picking import pick

__all__ = ["pick"]
