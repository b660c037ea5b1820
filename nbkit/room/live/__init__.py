"""`nbkit room --live`: `handlers` hears messages, `state` keeps them, and `pages` shows them."""
