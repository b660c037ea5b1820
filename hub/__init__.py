"""The recipe for a room on JupyterHub. See docs/hub.md."""
