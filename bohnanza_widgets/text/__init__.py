"""Words: translation, the spellings that people type, and the errors that they read."""
