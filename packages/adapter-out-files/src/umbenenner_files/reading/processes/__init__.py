"""Run a task in other processes, where a hang or a crash costs one document."""
