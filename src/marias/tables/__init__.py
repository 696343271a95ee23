"""Who sits where, whose turn it is, commands and deadlines. Knows no HTTP and no SQL.

A `Table` is immutable. Each step is a function from one table to the next, given the time.
"""
