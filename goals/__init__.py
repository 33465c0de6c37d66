"""Research goals: their files, their detection and the rules of progress."""
