"""The rules, as pure functions. The one door to the outside is the adapter in `swiss.external`."""
