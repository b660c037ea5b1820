"""The model card: fit naive Bayes to any table, and say honestly how good it is.

`target` checks the class column, `choices` picks the clues, `twins` finds repeated rows and
`giveaways` finds columns that hold the answer. `making` runs them in turn, `findings` judges the
result, and `card` holds it.
"""
