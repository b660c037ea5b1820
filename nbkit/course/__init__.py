"""The tutor: the outline, exercises, quizzes, progress and the learner's folder."""
