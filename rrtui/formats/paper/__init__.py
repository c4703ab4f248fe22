"""PDF sheets, set by typst from the same tables as the screens."""
