"""The bundled datasets, and the reader for your own files."""
