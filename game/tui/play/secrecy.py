"""What is said around an answer that the player across the table must not see."""

from game.prompts import Prompt

HINT = "your answer, unseen"
MASK = "•••••• Enter gives it"  # Always the same, since the length of an answer would tell which it is.
REFUSED = "That is not one of the answers. Type it again."


def directions(prompt: Prompt) -> str:
    """The mark cannot be moved unseen, so this says what moving it would have shown."""
    if prompt.kind != "staredown":
        return "Type its number, and then Enter. What you type is not shown."
    bids = prompt.options[-1].ways
    breaking = next((bid.id for bid in bids if "breaks you" in bid.label), "")
    return (
        f"Type 1 to stay still, or 2, a space and a bid from 1 to {len(bids)}. What you type is not shown."
        + f" A bid of {breaking} or more breaks you." * bool(breaking)
    )
