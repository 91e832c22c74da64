"""What the desktop app has even where no run is possible."""
