"""`python -m umbenenner_bootstrap`."""

from umbenenner_bootstrap.main import main

if __name__ == "__main__":
    main()
