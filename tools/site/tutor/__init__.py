"""The tutor in the web edition: its verdicts worked out ahead of time, and the cells that ask.

Start at `rows.py`. The scripts that play all this are `static/tutor-*.js`.
"""

from tools.site.tutor.exercises import answer_form, folded_solution
from tools.site.tutor.page import write_practice_page
from tools.site.tutor.practice import practice_form
from tools.site.tutor.progress import progress_form
from tools.site.tutor.quizzes import quiz_form

FORMS = (answer_form, folded_solution, quiz_form, practice_form, progress_form)

__all__ = ["FORMS", "write_practice_page"]
