"""What an event is: frozen dataclasses and enums. No I/O."""
