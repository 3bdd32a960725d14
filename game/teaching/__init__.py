"""The teaching aids that every interface shares: the coach, the odds explorer and the demonstration."""
