"""The `Surface` interface, its boundary and its nodes, and its two implementations."""
