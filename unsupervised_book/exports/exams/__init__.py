"""Sheets, exams and Moodle files: one selection of questions, and its views."""
