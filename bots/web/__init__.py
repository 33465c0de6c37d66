"""The web page as a platform: chat, chart and results for the operator."""
