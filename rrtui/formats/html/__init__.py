"""Web pages, from the same tables as the screens: served live, as a static site, or as one file."""
