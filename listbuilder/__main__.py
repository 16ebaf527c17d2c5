"""The entry point. Spawned workers import it too, so everything heavy is imported late."""

import gc
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> int:
    """Run a command, or open the window."""
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    from listbuilder.cli.main import is_command, run

    arguments = sys.argv[1:]
    if is_command(arguments):
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)  # A command keeps most of what it loads.
        try:
            return run(arguments)
        except Exception as error:  # Python's own status would be 1, which says that a list is illegal.
            sys.excepthook(type(error), error, error.__traceback__)
            return 2
    from listbuilder.gui.start import start

    return start(arguments)


if __name__ == "__main__":
    sys.exit(main())
