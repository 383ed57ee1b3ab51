"""Files to text, which is then read like a paste. A file's library loads only when such a file is opened."""
