"""The app's features. Each module or package here has a `FEATURE`, and is found by itself."""
