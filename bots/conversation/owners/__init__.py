"""What a study's owners do in chat, and the chores that carry it out."""
