"""What happens when the game itself is at fault."""

import traceback
from datetime import datetime

from game import settings


def report(error: BaseException) -> str:
    """Writes the traceback, without the values of any variable, and says where it is."""
    apology = f"fiverings met an error of its own ({type(error).__name__}). Your campaign is saved as of the last prompt."
    path = settings.home() / "reports" / f"{datetime.now():%Y-%m-%d-%H%M%S}.txt"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(traceback.format_exception(error)), "utf-8")
    except OSError as failure:
        return f"{apology} A report could not be written to {path}: {failure.strerror}."
    return f"{apology} A report is in {path}."
