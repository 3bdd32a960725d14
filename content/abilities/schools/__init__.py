"""The ability and the capstone of each school, by clan."""
