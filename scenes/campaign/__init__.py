"""The endless campaign: a province, its people, the plots that run in it, and the director."""
