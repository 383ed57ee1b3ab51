"""What the rules leave unexplained, and whose fault a refusal is."""
