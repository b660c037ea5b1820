from .clues import clue_explorer as clue_explorer
from .quizzes import quiz as quiz
from .spam import spam_builder as spam_builder
from .thresholds import threshold_explorer as threshold_explorer
from .bells import bell_curves as bell_curves
from .dial import dependence_dial as dependence_dial
