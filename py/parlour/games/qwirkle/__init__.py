"""Qwirkle and its family."""
