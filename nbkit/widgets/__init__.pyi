from .clues import clue_explorer as clue_explorer
from .quizzes import quiz as quiz
from .spam import spam_builder as spam_builder
from .thresholds import threshold_explorer as threshold_explorer
