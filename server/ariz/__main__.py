from ariz.cli.main import main

main()
