"""`python -m sobremesa`. Spawned workers import this module again, so it only acts as a script."""

if __name__ == "__main__":
    from sobremesa.commands import main

    main()
