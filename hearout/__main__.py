"""`python -m hearout`"""

from hearout.cli import main

main()
