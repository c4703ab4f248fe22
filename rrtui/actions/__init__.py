"""Each thing an arbiter can do: an event goes in, a `Done` or a `Refusal` comes out."""
