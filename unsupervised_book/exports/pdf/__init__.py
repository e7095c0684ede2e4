"""The built site as a PDF."""
