"""The moves other than placing. A variant's table is the plain one with some of these."""
