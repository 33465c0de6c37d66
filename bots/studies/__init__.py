"""The studies on offer, and what their owners do with them."""
