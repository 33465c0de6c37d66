"""Setting Hearout up, and finding what is wrong with a setup."""
