from crossguard.site.cli import main

main()
