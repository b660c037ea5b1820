from .clues import clue_explorer as clue_explorer
from .quizzes import quiz as quiz
