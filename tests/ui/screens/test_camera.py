import pytest

from parlour.ui.kit.camera import CELL, LARGEST, LARGEST_FITTED, Camera, Rect, next_in_direction


def on_screen(camera, x, y):
    return camera.x + x * CELL * camera.scale, camera.y + y * CELL * camera.scale


def test_a_wide_board_fills_the_width_and_is_centred():
    camera = Camera.fitting(Rect(-10, 0, 10, 5), 400, 600)
    assert on_screen(camera, -10, 0) == pytest.approx((0, 250))
    assert on_screen(camera, 10, 5) == pytest.approx((400, 350))


def test_a_single_tile_is_not_blown_up():
    assert Camera.fitting(Rect(0, 0, 1, 1), 2000, 2000).scale == LARGEST_FITTED


def test_zooming_keeps_the_point_under_the_fingers_and_has_a_limit():
    camera = Camera(30, -20, 0.5)
    point = on_screen(camera, 3, 4)
    closer = camera.zoomed(100, *point)
    assert closer.scale == LARGEST
    assert on_screen(closer, 3, 4) == pytest.approx(point)


def test_the_board_cannot_be_panned_out_of_sight():
    board = Rect(0, 0, 4, 4)
    camera = Camera().panned(5000, -5000).tethered(board, 300, 300)
    assert on_screen(camera, 0, 4) == pytest.approx((200, 100))


def test_showing_moves_no_more_than_it_must():
    viewport = Rect(0, 0, 100, 100)
    assert Camera().showing(Rect(110, 40, 130, 60), viewport) == Camera(-30, 0)
    assert Camera().showing(Rect(10, 40, 30, 60), viewport) == Camera()


def test_the_camera_gives_way_only_to_a_cover_that_hides_a_mark():
    board, room, button = Rect(0, 0, 16, 16), Rect(0, 0, 320, 330), Rect(272, 282, 316, 326)
    middle, corner = Rect(8, 8, 9, 9), Rect(15, 15, 16, 16)
    assert Camera.framing(board, board, [middle], room, [button]) == Camera.fitting(board, 320, 330)
    assert Camera.framing(board, board, [middle, corner], room, [button]) == Camera.fitting(board, 320, 282)


def test_a_close_view_is_kept_if_a_pan_shows_every_mark():
    room, near, far = Rect(0, 0, 320, 320), Rect(6, 0, 7, 1), Rect(12, 0, 13, 1)
    assert Camera().keeping([near], room, []) == Camera(320 - 7 * CELL, 0)
    assert Camera().keeping([near], room, [Rect(280, 0, 320, 40)]) is None
    assert Camera().keeping([near, far], room, []) is None
    assert Camera().keeping([near, near.moved(0, 6)], room, []) is None


def test_an_arrow_prefers_what_is_in_line_and_stops_at_the_edge():
    start, *others = (Rect(x, y, x + 10, y + 10) for x, y in [(0, 0), (10, 10), (30, 0), (0, 10)])
    assert next_in_direction(start, others, 1, 0) == 1
    assert next_in_direction(start, others, 0, 1) == 2
    assert next_in_direction(start, others, -1, 0) is None


def test_the_camera_closes_in_on_the_work_only_where_cells_are_fiddly():
    board, corner = Rect(0, 0, 16, 16), Rect(-1, 10, 6, 17)
    assert Camera.closing_in(board, corner, 900, 700) == Camera.fitting(board, 900, 700)
    assert Camera.closing_in(board, board, 360, 400) == Camera.fitting(board, 360, 400)
    close = Camera.closing_in(board, corner, 360, 400)
    assert close.scale * CELL == 44
    assert (close.x, close.y + 16 * 44) == pytest.approx((0, 400)), "the board's corner is the screen's"
