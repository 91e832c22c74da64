"""What stands where on a page: lines, addresses, names and parties."""
