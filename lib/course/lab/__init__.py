"""The book in JupyterLab: its scripts, the language switch, and showing widgets."""
