from redmire.cli import main

main()
