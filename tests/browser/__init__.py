"""Tests that drive the built site in Chromium. docs/site.md says how to run them."""
