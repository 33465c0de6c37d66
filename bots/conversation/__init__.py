"""The path of a message: inbox, dispatcher, router, turn, delivery."""
