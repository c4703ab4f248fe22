from rrtui.cli import main

main()
