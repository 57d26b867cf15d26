"""The screens of Qwirkle Cubes."""
