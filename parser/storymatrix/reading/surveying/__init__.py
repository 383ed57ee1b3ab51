"""What can be known of each sentence before the strategies are."""
