"""Helpers for HTML, SVG and print, and the theme that colours them."""
