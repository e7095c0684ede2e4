"""Code exercises: their declaration, and the checker of JupyterLab and the page."""
