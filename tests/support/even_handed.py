"""Runs the program named with its workers at the usual priority, or other tests starve them."""

if __name__ == "__main__":
    import runpy
    import sys

    from sobremesa.tables import workers

    workers._NICE = workers._NICEST = 0
    runpy.run_module(sys.argv.pop(1), run_name="__main__")
