"""The games, each whole in its own folder. `sobremesa.registry` lists them."""
