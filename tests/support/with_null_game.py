"""Sobremesa, with the null game's one line added to the registry."""

if __name__ == "__main__":
    from sobremesa import registry

    registry.PACKAGES.append("tests.games.null")

    from sobremesa.commands import main

    main()
