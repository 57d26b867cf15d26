"""The screens of the Qwirkle family."""
