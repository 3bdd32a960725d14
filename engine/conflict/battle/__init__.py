"""The mass battle: leaders and their cohorts, wearing down each other's armies."""
