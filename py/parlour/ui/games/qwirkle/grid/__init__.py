"""The table for every Qwirkle on a grid."""
