"""Where people talk: the platform adapters, the conversation and the studies on offer."""
