"""The variants of naive Bayes. Each is one way for a column to give evidence."""
