"""The numbers of the group activities."""

from nbkit.room.spammers import MOST_ADDED, PITCH, PRIZE, REPORTS, first_filter
from tools.slides.by_hand import screening
from tools.slides.plain import Facts


def facts() -> Facts:
    filter, padding = first_filter(), "ok sorry i'll come home later"
    padded = filter.judge(f"{PITCH} {padding}")
    return {
        "scanner": screening(1000, base=2, hit=90, alarm=10),
        "rules": {"pitch": PITCH, "most": MOST_ADDED, "prize": PRIZE, "reports": REPORTS},
        "padded": {
            "padding": padding,
            "before": filter.judge(PITCH).why.posterior["spam"],
            "after": padded.why.posterior["spam"],
            "learned": filter.after_learning([padded]).judge(padded.text).why.posterior["spam"],
        },
    }
