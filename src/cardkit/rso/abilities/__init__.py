"""What cards do, as data: the vocabulary, its loader and its checks."""
