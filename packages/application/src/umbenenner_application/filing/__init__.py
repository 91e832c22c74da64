"""Every change to the user's folders, journalled so that a crash loses nothing."""
