"""Why a Swiss round is paired as it is, in an arbiter's words. Every reason is computed, none is stored."""

WHERE_TO_ASK = "For the reasons: w, or rrtui explain."
"""Ends the message that a round cannot be paired."""
