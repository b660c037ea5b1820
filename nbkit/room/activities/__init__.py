"""What a live room does together. Each activity has its slides in `slides/activities/`."""
