"""What every layer shares about files and text that people wrote: studies, and `.env`."""
