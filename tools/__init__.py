"""Programs that build parts of Sobremesa; none is installed with it."""
