import subprocess

from tests.support.processes import program


def read_qr_code(svg):
    """What a camera would read from an inline SVG."""
    drawing = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1).encode()
    draw = [program("rsvg-convert", "librsvg2-bin"), "--width", "600"]
    picture = subprocess.run(draw, input=drawing, capture_output=True, check=True).stdout
    read = [program("zbarimg", "zbar-tools"), "--quiet", "--raw", "--nodbus", "-"]
    return subprocess.check_output(read, input=picture).decode().strip()
