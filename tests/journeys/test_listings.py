"""A student reads a method's code."""

from playwright.sync_api import expect


def test_from_a_listing_to_its_whole_file_and_back(phone):
    page = phone.open("06_kmeans")
    listing = page.locator(".cell_output", has_text="def k_means(")
    first_shown = listing.locator(".nf").first.inner_text()
    phone.press(listing.get_by_role("link", name="lib/kmeans.py"))

    expect(page.get_by_role("heading", name="lib/kmeans.py")).to_be_attached()
    expect(page.get_by_text(f"def {first_shown}(")).to_be_in_viewport()
    expect(page.get_by_role("article")).to_contain_text("import numpy as np")

    page.go_back()
    expect(listing).to_be_in_viewport()
