"""Pictures with hexagons printed on them."""

from io import BytesIO
from math import cos, radians, sin, sqrt

from PIL import Image, ImageDraw


class PrintedHexagons:
    """With a point at the top, and with the first row as the one that lies to the right."""

    def __init__(self, columns, rows, side, stretch=1.0, margin=10):
        self.columns, self.rows, self.side, self.margin = columns, rows, side, margin
        self.radius = side / sqrt(3) * stretch  # from the centre to the top
        width, height = (columns + 0.5) * side, (1.5 * rows + 0.5) * self.radius
        self.size = round(width + 2 * margin), round(height + 2 * margin)

    def centre(self, column, row):
        x, y = (column + 1 - row % 2 / 2) * self.side, (1 + 1.5 * row) * self.radius
        return x + self.margin, y + self.margin

    def png(self, flat_top=False):
        image = Image.new("RGB", self.size, "tan")
        pen, angles = ImageDraw.Draw(image), [radians(60 * n) for n in range(6)]
        corners = [(sin(each) * self.side / sqrt(3), cos(each) * self.radius) for each in angles]
        for row in range(self.rows):
            for x, y in (self.centre(column, row) for column in range(self.columns)):
                pen.polygon([(x + dx, y + dy) for dx, dy in corners], outline="black", width=2)
        image = image.transpose(Image.Transpose.TRANSPOSE) if flat_top else image
        image.save(saved := BytesIO(), "PNG")
        return saved.getvalue()
