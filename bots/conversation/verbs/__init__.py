"""What the bot does for each verb. A handler returns False if its reading was not the right one."""
