"""Team events: matches and their boards, the team Swiss, and the team tie-breaks."""
