"""Using the language switch as a reader does."""


def choose(page, choice):
    """A language has a button; a pair is in the list, if the book has several."""
    button = page.locator(f'.language-switch button[value="{choice}"]')
    if button.count():
        button.click()
    else:
        page.locator(".language-switch select").select_option(choice)
    page.evaluate("window.bookFormulas?.typesetAll()")
