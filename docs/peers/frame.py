"""Milliseconds for matplotlib to draw the scene of BenchmarkFrame, as fast as it can be made to.

Nothing is redrawn that stands still: the axes and points are rendered once under each tint, a frame
picks between those two images, and only the rings, the line, the halo and two curves are drawn.
"""
import statistics
import time

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

INKS = ("#0072b2", "#d55e00")


def median_frame(count):
    x, y = np.random.default_rng(1).uniform(-1, 1, (2, count))
    positive = x + y > 0
    canvas = FigureCanvasAgg(Figure((1000 / 72, 800 / 72), dpi=72))
    plane = canvas.figure.add_axes((0.035, 0.05, 0.705, 0.925), xlim=(-1.1, 1.1), ylim=(-1.1, 1.1))
    charts = [canvas.figure.add_axes((0.775, bottom, 0.21, 0.44), xlim=(0, 200), ylim=(0, 1)) for bottom in (0.03, 0.53)]
    for ink, rows in zip(INKS, (positive, ~positive)):
        plane.plot(x[rows], y[rows], "o", color=ink, markeredgewidth=0)

    tinted = []
    for ink in INKS:
        plane.set_facecolor((ink, 0.16))
        canvas.draw()
        pixels = np.asarray(canvas.buffer_rgba()).view(np.uint32).squeeze()
        tinted.append(pixels.copy())
    (left, top), (right, bottom) = plane.transData.inverted().transform([(0, 800), (1000, 0)])
    across, down = np.linspace(left, right, 1000, dtype=np.float32), np.linspace(top, bottom, 800, dtype=np.float32)[:, None]

    (rings,) = plane.plot([], [], "o", markersize=12, fillstyle="none", color="black")
    (line,) = plane.plot([], [], linewidth=2, color="black")
    (halo,) = plane.plot([], [], "o", markersize=20, fillstyle="none", markeredgewidth=3, color="gold")
    curves = [chart.plot([], [], linewidth=1, color="black")[0] for chart in charts]
    epochs, ends, took = np.arange(200), np.array([-1.1, 1.1]), []
    for frame in range(500):
        began = time.perf_counter()
        slope, lift = float(-1 / np.tan(0.785 + 0.6 * np.sin(frame / 10))), float(0.2 * np.sin(frame / 14))
        pixels[:] = tinted[1]
        np.copyto(pixels, tinted[0], where=down > slope * across + lift)
        wrong = (y > slope * x + lift) != positive
        rings.set_data(x[wrong], y[wrong])
        line.set_data(ends, slope * ends + lift)
        halo.set_data(x[frame % count, None], y[frame % count, None])
        for curve in curves:
            curve.set_data(epochs, 0.5 + 0.4 * np.sin((epochs + frame) / 10))
        for artist in (rings, line, halo, *curves):
            artist.axes.draw_artist(artist)
        took.append(time.perf_counter() - began)
    return 1000 * statistics.median(took)


for count in (20, 1000, 10_000, 100_000):
    print(f"points={count}: {median_frame(count):.2f} ms")
