"""An open event: runs actions and engines against the store. All that screens, commands and pages call."""
