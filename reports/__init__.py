"""Results, exports and findings across people."""
