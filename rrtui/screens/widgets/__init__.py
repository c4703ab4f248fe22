"""The parts that screens are made of. Each is a plain object that takes keys and draws lines."""
