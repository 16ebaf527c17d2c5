"""The entry point. Spawned workers import it too, so everything heavy is imported late."""

import sys


def main() -> int:
    """Run a command, or open the window."""
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    from listbuilder.cli.main import is_command, run

    arguments = sys.argv[1:]
    if is_command(arguments):
        return run(arguments)
    from listbuilder.gui.start import start

    return start(arguments)


if __name__ == "__main__":
    sys.exit(main())
