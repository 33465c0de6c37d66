"""The two halves of `hearout code`, apart so that verifying a folder never imports ADK."""
