"""Who a sender is: spelling, identifiers, and what corrections teach."""
