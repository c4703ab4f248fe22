"""Reading an order of play that the organiser already has: from the file, to lines, to the games of the draw."""
