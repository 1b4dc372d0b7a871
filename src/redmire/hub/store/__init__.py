"""The hub's database and files. A function that takes a connection leaves the transaction to its caller."""
